#pragma once

#include "core/lighting/bake_tracer.h"

namespace psy {

/// The light at any point of a level, as a bake would find it on a small surface there. Making one traces the whole
/// level coarsely, so do that once and on the pool. Asking is safe on any thread, and costs about a hundred rays.
class LightProbe {
public:
    explicit LightProbe(const Level& level, const Progress& progress = {});
    /// With the tracer of a bake, which must outlive this.
    explicit LightProbe(const LightTracer& tracer) : m_tracer(tracer) {}

    const BakeInputs& inputs() const { return m_tracer.inputs(); }
    Radiance at(const Vec3& position, const Vec3& normal) const {
        return direct(position, normal) + soft(position, normal);
    }
    /// From the suns and lamps, with soft shadows.
    Radiance direct(const Vec3& position, const Vec3& normal) const;
    /// From the sky, glow and bounces.
    Radiance soft(const Vec3& position, const Vec3& normal) const;

private:
    std::shared_ptr<const BakeInputs> m_ownInputs;
    std::shared_ptr<const LightTracer> m_ownTracer;
    const LightTracer& m_tracer;
};

} // namespace psy
