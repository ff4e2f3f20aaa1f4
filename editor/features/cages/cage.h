#pragma once

#include "core/mesh/editing/topology.h"

namespace psy {

/// The vertices, edges and faces of a mesh in patches of faces that lie near each other, so that picking and drawing
/// cost only what is looked at. It never changes.
class Cage {
public:
    struct Patch {
        Shared<FaceIndices> faces;
        Box3 bounds;
        float meanEdgeLength = 0;
    };

    explicit Cage(Topology topology);
    /// Shares the patches in which no vertex has moved. Nothing unless only vertices have.
    std::optional<Cage> carriedTo(const PolyMesh& moved) const;

    const Topology& topology() const { return m_topology; }
    const PolyMesh& mesh() const { return m_topology.mesh(); }
    const std::vector<Shared<Patch>>& patches() const { return m_patches; }
    u32 patchOfCorner(u32 corner) const { return (*m_patchOfFace)[m_topology.faceOf(corner)]; }

    /// Each vertex and edge is in one patch.
    void forEachVertex(const Patch& patch, const auto& visit) const {
        forEachCorner(patch, [&](u32 corner) {
            if (const VertexId vertex = m_topology.vertexOf(corner); m_topology.cornersAt(vertex).front() == corner) {
                visit(vertex);
            }
        });
    }
    void forEachEdge(const Patch& patch, const auto& visit) const {
        forEachCorner(patch, [&](u32 corner) {
            if (m_topology.edgeOf(corner) == corner) {
                visit(corner);
            }
        });
    }
    std::array<Vec3, 2> endsOf(EdgeName edge) const {
        const auto [from, to] = m_topology.ends(edge);
        return {m_topology.position(from), m_topology.position(to)};
    }

private:
    void forEachCorner(const Patch& patch, const auto& visit) const {
        for (const u32 index : *patch.faces) {
            const Face& face = mesh()[index];
            for (u32 corner = face.firstCorner; corner < face.firstCorner + face.cornerCount; ++corner) {
                visit(corner);
            }
        }
    }
    Patch measured(Shared<FaceIndices> faces) const;

    Topology m_topology;
    std::vector<Shared<Patch>> m_patches;
    Shared<std::vector<u32>> m_patchOfFace;
};

} // namespace psy
