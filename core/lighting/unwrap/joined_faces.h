#pragma once

#include "core/geometry/geometry.h"

namespace psy {

/// The triangles of a mesh's fragments, in their order, joined wherever they share an edge. Corner 3 × face + k starts
/// the face's edge k.
struct JoinedFaces {
    static constexpr u32 none = plb::noIndex;

    JoinedFaces(std::span<const Geometry> parts, const Mat3& toTexels);

    u32 count() const { return static_cast<u32>(areas.size()); }
    static u32 nextCorner(u32 corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }
    const Vec3& positionAt(u32 corner) const { return positions[points[corner]]; }
    Vec3 middleOf(u32 face) const {
        return (positionAt(3 * face) + positionAt(3 * face + 1) + positionAt(3 * face + 2)) / 3;
    }
    /// Whether the shading breaks across a corner's edge, which must have a face beyond it.
    bool isCrease(u32 corner) const;

    /// For each point, in a space in which a texel is a unit long.
    std::vector<Vec3> positions;
    /// For each corner: its point, its vertex among those of all parts, and the corner that starts its edge on the
    /// face beyond, if any.
    std::vector<u32> points, vertices, beyond;
    /// For each vertex. The second UV set is empty unless every part has one.
    std::vector<Vec3> shadingNormals;
    std::vector<Vec2> secondUvs;
    /// For each face. The normal is zero if the face has next to no area.
    std::vector<Vec3> normals;
    std::vector<float> areas;
    /// For each face, the first with the same corners, which is mostly itself. No other is joined to anything.
    std::vector<u32> originals;
};

} // namespace psy
