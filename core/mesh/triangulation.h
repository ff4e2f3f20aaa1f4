#pragma once

#include "core/base/math.h"

#include <span>
#include <vector>

/// Polygons are clockwise, and need be neither flat nor convex.
namespace psy {

/// A triangle of a polygon, by the numbers of its corners there.
using CornerTriple = std::array<u32, 3>;

/// Points out of the front, and is twice the area long.
Vec3 polygonNormal(std::span<const Vec3> corners);

/// Whether each triangle has an area and faces the polygon's way, so that together they cover it just once.
bool coversOnce(std::span<const Vec3> corners, std::span<const CornerTriple> triangles);

/// Two fewer triangles than corners: the fan from the first corner, if that covers the polygon once. They join up with
/// every edge even if the polygon crosses itself or has no area.
std::vector<CornerTriple> triangulate(std::span<const Vec3> corners);
/// The same, but not the fan if that has a sliver, as it has where a corner lies on a straight side.
std::vector<CornerTriple> triangulateWithoutSlivers(std::span<const Vec3> corners);

} // namespace psy
