#pragma once

#include "core/mesh/editing/mesh_patch.h"

#include <map>

namespace psy {

/// New vertices on old edges.
class EdgeCuts {
public:
    explicit EdgeCuts(MeshPatch& patch) : m_patch(patch) {}

    /// The vertex at a share of the way along a side. It is made unless one is within `slack` of that share.
    VertexId cut(u32 side, float share, float slack = 1e-5F);
    /// The corners of an old face, with those that its sides have gained.
    CornerLoop loopOf(u32 face) const;
    /// All that have a side that is cut.
    FaceIndices faces() const;
    /// Gives the new vertices to each face that has not been removed, so that no crack is left.
    void mendNeighbours();

private:
    MeshPatch& m_patch;
    /// By edge, and then by share.
    std::map<EdgeName, std::map<float, VertexId>> m_cuts;
};

/// Divides a loop by edges between pairs of its vertices, which must not cross.
std::vector<CornerLoop> dividedBy(CornerLoop loop, std::span<const EdgeId> chords);

} // namespace psy
