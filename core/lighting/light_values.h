#pragma once

#include "core/lighting/bake_settings.h"

#include <cmath>

namespace psy {

/// Linear light. 1 shows a texture as it is.
using Radiance = Eigen::Array3f;

/// The game multiplies colours as they are displayed, so light is worked out linear and stored with this gamma.
inline constexpr float displayGamma = 2.2F;
/// Assumed: the game multiplies a texture by its lightmap, and then by this.
inline constexpr float lightmapFactor = 2;

/// NaN becomes `low`.
inline float withinRange(float value, float low, float high) {
    return value > low ? std::min(value, high) : low;
}

inline Radiance linearLight(const Vec3& colour, float strength = 1) {
    return colour.array().unaryExpr([](float value) { return std::pow(withinRange(value, 0, 1), displayGamma); }) *
           withinRange(strength, 0, Lighting::maxStrength);
}

/// What a displayed colour is multiplied by in that light, up to the most that a baked surface can be.
inline Vec3 displayedLight(const Radiance& light) {
    return light.unaryExpr([](float value) { return withinRange(std::pow(value, 1 / displayGamma), 0, 2); });
}

} // namespace psy
