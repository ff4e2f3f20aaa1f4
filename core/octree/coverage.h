#pragma once

#include "core/octree/octree_view.h"

/// Whether a stored tree lists each polygon wherever it lies. A tree may list more than that and still be sound.
namespace psy {

/// How far a point may lie outside a box or cube and still count as inside.
inline constexpr float boundsSlack = 0.05F;

inline Box3 grownBox(const Box3& box, float by) {
    return {box.min().array() - by, box.max().array() + by};
}

inline Vec3 middleOf(const Triangle& corners) {
    return (corners[0] + corners[1] + corners[2]) / 3;
}

/// What both the cube and the bounds hold, with that slack. Empty if they are not finite.
Box3 reachOf(const plb::Collision& collision, CubeForm form);

/// The polygon's corners, unless an index is out of range or a corner is not finite.
std::optional<Triangle> usableTriangle(const plb::Collision& collision, std::size_t polygon);

/// A triangle without its outermost rim, since a polygon that only touches a cell need not be listed in it.
Triangle insetTriangle(const Triangle& corners);

/// The octants of a cell that must list an inset triangle. One that lies on a dividing plane is due on both sides.
u8 crossedOctants(const Triangle& inset, const Cube& cell);

/// The polygons that cross a part of the cube in which no leaf lists them, in order.
std::vector<u32> missingPolygons(const plb::Collision& collision, const OctreeView& view);

/// The polygons that have a corner outside a box, in order.
std::vector<u32> polygonsOutside(const plb::Collision& collision, const Box3& box);

} // namespace psy
