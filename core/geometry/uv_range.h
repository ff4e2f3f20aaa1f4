#pragma once

#include "core/geometry/geometry.h"

/// Keeping UVs near 0. A fragment stores them in 16 bits with one scale, so the farthest sets the precision of all.
namespace psy {

/// A set of UVs that reaches further than this is moved towards 0.
inline constexpr float nearUvReach = 8;
/// Up to here, a stored UV is within half a pixel of 1,024.
inline constexpr float preciseUvReach = 32;

/// Takes whole repeats from each set that reaches past `keptReach`, and returns what it took from the first.
Vec2 shiftUvsTowardsZero(Geometry& geometry, float keptReach);

/// Splits faces into groups whose UVs stay within `reach` once shifted. Faces that are too large for that on their own
/// are kept apart from the rest.
std::vector<std::vector<u32>> partitionByUvs(const Geometry& geometry, float reach);
/// Whether the UVs of all vertices stay within `reach` once shifted.
bool uvsFit(const Geometry& geometry, float reach);

} // namespace psy
