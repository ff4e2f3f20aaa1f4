#pragma once

#include "core/mesh/face_queries.h"

#include <algorithm>

namespace psy {

/// Names an edge by the first place in PolyMesh::corners from which a face runs along it, either way. It is good for
/// as long as vertices only move. Across other edits, follow an edge by its ends.
using EdgeName = u32;

/// How the faces of a mesh join. It is built in linear time, and copies are cheap. A corner is here a place in
/// PolyMesh::corners, and stands also for the side of its face that starts there.
class Topology {
public:
    /// Faces of other slots count as not there.
    explicit Topology(const PolyMesh& mesh, const SlotFilter& isWanted = anySlot);

    const PolyMesh& mesh() const { return m_mesh; }
    /// The same for a mesh in which only vertices have moved, at no cost. Nothing for any other.
    std::optional<Topology> carriedTo(const PolyMesh& moved) const;

    bool hasVertex(VertexId vertex) const { return vertex < m_mesh.positions->size() && !cornersAt(vertex).empty(); }
    bool hasEdge(EdgeName edge) const { return edge < m_links->edges.size() && edgeOf(edge) == edge; }
    bool hasFace(u32 index) const { return edgeOf(m_mesh[index].firstCorner) != plb::noIndex; }

    const Vec3& position(VertexId vertex) const { return (*m_mesh.positions)[vertex]; }
    VertexId vertexOf(u32 corner) const { return (*m_mesh.corners)[corner].vertex; }
    /// An index, not an id.
    u32 faceOf(u32 corner) const { return m_links->faces[corner]; }
    EdgeName edgeOf(u32 corner) const { return m_links->edges[corner]; }
    u32 next(u32 corner) const {
        const Face& face = m_mesh[faceOf(corner)];
        return corner + 1 == face.firstCorner + face.cornerCount ? face.firstCorner : corner + 1;
    }
    u32 previous(u32 corner) const {
        const Face& face = m_mesh[faceOf(corner)];
        return (corner == face.firstCorner ? corner + face.cornerCount : corner) - 1;
    }
    /// Of an edge or any side.
    EdgeId ends(u32 corner) const { return {vertexOf(corner), vertexOf(next(corner))}; }
    /// The next side along the same edge, round and round. It is the same one where the edge has just one face.
    u32 nextAlong(u32 corner) const { return m_links->along[corner]; }
    bool isOpen(u32 corner) const { return nextAlong(corner) == corner; }
    /// The side that runs back along this one. noIndex unless the edge has just those two.
    u32 opposite(u32 corner) const {
        const u32 other = nextAlong(corner);
        return nextAlong(other) == corner && vertexOf(other) != vertexOf(corner) ? other : plb::noIndex;
    }

    std::span<const u32> cornersAt(VertexId vertex) const {
        const std::vector<u32>& starts = m_links->starts;
        return std::span(m_links->byVertex).subspan(starts[vertex], starts[vertex + 1] - starts[vertex]);
    }
    /// These are in rising order.
    std::vector<EdgeName> edgesAt(VertexId vertex) const;
    FaceIndices facesAt(VertexId vertex) const;
    FaceIndices facesAlong(EdgeName edge) const;
    std::optional<EdgeName> edgeBetween(VertexId a, VertexId b) const;
    /// The corners that join this one across edges, each being across the side of the one before. Unless they go all
    /// the way round the vertex, the side of the last has no opposite.
    std::vector<u32> fanAt(u32 corner) const;
    /// The open sides round the hole that this one is on, in turn.
    std::vector<u32> holeAt(u32 openSide) const;

private:
    struct Links {
        /// By corner.
        std::vector<u32> faces, edges, along;
        /// The corners of each vertex in turn, and where those of each start.
        std::vector<u32> byVertex, starts;
    };

    PolyMesh m_mesh;
    Shared<Links> m_links;
};

/// These need no Topology. Names and ends that the mesh does not have are left out.
std::vector<EdgeId> endsOfEdges(const PolyMesh& mesh, std::span<const EdgeName> edges);
std::vector<EdgeName> namesOfEdges(const PolyMesh& mesh, const SlotFilter& isWanted, std::vector<EdgeId> ends);

/// In rising order, and each once.
template <class T>
std::vector<T> sortedSet(std::vector<T> values) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}
inline bool isAmong(const std::vector<u32>& sorted, u32 value) {
    return std::binary_search(sorted.begin(), sorted.end(), value);
}

} // namespace psy
