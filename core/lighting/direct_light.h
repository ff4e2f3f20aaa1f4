#pragma once

#include "core/lighting/bake_scene.h"

namespace psy {

/// The light that comes straight from the suns and lamps.
class DirectLight {
public:
    /// A set of suns and lamps. Past 32 of them, several share a bit.
    using Lights = u32;
    struct Sample {
        Radiance light = Radiance::Zero();
        /// Of the lights that would reach the point if nothing were in the way.
        Lights seen = 0, hidden = 0;
    };
    static constexpr u32 aimCount = 64;

    /// The scene must outlive this.
    explicit DirectLight(const BakeScene& scene);

    /// Each `aim` is at another part of the lights, so that a mean has soft shadows. 0 is at their centres.
    Sample at(const Vec3& origin, const Vec3& normal, u32 aim = 0, Lights only = ~0U) const;

private:
    /// From the centre of a light of radius 1 that lies in this direction.
    Vec3 offsetOf(u32 aim, const Vec3& towards) const;

    const BakeScene& m_scene;
    /// For each lamp, whether a surface cuts through its ball.
    std::vector<bool> m_isCrowded;
};

} // namespace psy
