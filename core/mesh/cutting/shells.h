#pragma once

#include "core/mesh/cutting/basics.h"
#include "core/mesh/poly_mesh.h"

/// What can be said of a mesh as a whole. Vertices that lie in one place count as one.
namespace psy::csg {

/// False of what is not a number, or too far out to be cut.
inline bool isInReach(const Vec3& point) {
    constexpr float farthest = 1e8F;
    return std::abs(point.x()) < farthest && std::abs(point.y()) < farthest && std::abs(point.z()) < farthest;
}

struct Shells {
    /// By face: whether it and all that are joined to it are closed and in reach.
    std::vector<bool> isClosed;
    /// Inside the closed ones. Negative if they face inwards.
    double volume = 0;
    /// Of the corners that are in reach.
    Box3 bounds;
};
Shells shellsOf(const PolyMesh& mesh);

/// For each position, the step that moves the triangles round it forwards by 1, as nearly as one step can.
std::vector<Vec3d> forwardSteps(std::span<const Vec3> positions, std::span<const CornerTriple> triangles,
                                double longestStep);

} // namespace psy::csg
