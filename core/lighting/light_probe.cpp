#include "core/lighting/light_probe.h"

namespace psy {

LightProbe::LightProbe(const Level& level, const Progress& progress)
    : m_ownInputs(std::make_shared<BakeInputs>(level)),
      m_ownTracer(std::make_shared<LightTracer>(*m_ownInputs, progress)), m_tracer(*m_ownTracer) {}

Radiance LightProbe::direct(const Vec3& position, const Vec3& normal) const {
    constexpr u32 samples = 16;
    Radiance sum = Radiance::Zero();
    for (u32 sample = 1; sample <= samples; ++sample) {
        sum += m_tracer.direct(position, normal, sample);
    }
    return sum / samples;
}

Radiance LightProbe::soft(const Vec3& position, const Vec3& normal) const {
    constexpr u32 rays = 128;
    const HemisphereRays directions(normal, 0);
    Radiance sum = Radiance::Zero();
    for (u32 ray = 0; ray < rays; ++ray) {
        sum += m_tracer.gather({position, directions[ray]}, normal, ray, 0).light;
    }
    return sum / rays;
}

} // namespace psy
