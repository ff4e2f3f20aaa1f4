#pragma once

#include "core/base/math.h"

/// What a collision polygon means to someone who walks on it.
namespace psy {

/// The Y of the normal of the steepest slope that Raz can stand on, as far as is known.
inline constexpr float walkableNormalY = 0.7F;

/// Where the ground material lies in a polygon's surface word, as far as is known.
inline constexpr int groundMaterialShift = 24;
inline constexpr u32 groundMaterialCount = 16;

constexpr u32 groundMaterialOf(u32 surface) {
    return surface >> groundMaterialShift & (groundMaterialCount - 1);
}

constexpr u32 withGroundMaterial(u32 surface, u32 material) {
    return surface ^ (groundMaterialOf(surface) ^ material % groundMaterialCount) << groundMaterialShift;
}

} // namespace psy
