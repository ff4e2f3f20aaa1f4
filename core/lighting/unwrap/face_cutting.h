#pragma once

#include "core/geometry/geometry.h"

namespace psy {

/// Equal boxes that divide a mesh, in its own space, so that what lies in one suits a sheet.
struct MeshCells {
    /// In texels. Four charts of this side fill a sheet.
    static constexpr float side = 508;

    /// `toTexels` takes the mesh's space to one in which a texel is a unit long.
    MeshCells(const Box3& bounds, const Mat3& toTexels);
    /// Whole numbers lie on the cells' walls.
    Vec3 coordinatesOf(const Vec3& position) const { return (position - origin).cwiseProduct(perUnit); }
    std::array<int, 3> cellOf(const Vec3& position) const;

    Vec3 origin, counts, perUnit;
};

/// The most repeats that a triangle's texture may span, to lie within `nearUvReach` once whole ones are taken away.
inline constexpr float widestUvSpan = 14;

/// Cuts large triangles along the walls of the cells, and those whose first UV set spans too much along lines of it.
/// The triangles beside them gain the same points, so nothing cracks. Returns false, having changed nothing, if that
/// would make too many.
bool cutLargeFaces(std::span<Geometry> parts, const MeshCells& cells, const Mat3& toTexels);

} // namespace psy
