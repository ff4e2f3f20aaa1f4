#pragma once

#include "core/mesh/editing/new_face.h"
#include "core/mesh/editing/operations.h"

namespace psy {

/// The faces that an edit takes out of a mesh and puts in, and what it selects. The mesh itself stays as it was, to be
/// read, until `finish`. Throws an Error when a limit is passed.
class MeshPatch {
public:
    explicit MeshPatch(Topology topology);

    const Topology& topology() const { return m_topology; }
    const PolyMesh& before() const { return m_topology.mesh(); }

    VertexId addVertex(const Vec3& position);
    /// All its faces must be replaced.
    void place(VertexId vertex, const Vec3& position);
    const Vec3& position(VertexId vertex) const { return (*m_mesh.positions)[vertex]; }
    std::vector<Vec3> outline(const CornerLoop& loop) const;
    /// With what an old face has at the vertex's place.
    NewCorner cornerIn(u32 face, VertexId vertex) const;

    /// A piece of an old face, which looks as that did.
    NewFace part(u32 face, CornerLoop loop) const;
    /// An old face just as it is, to be changed and put in its own place.
    NewFace copyOf(u32 face) const;
    /// One that rises from a side, with an upright texture of the same size. `facing` is for when it has no area.
    NewFace wall(u32 side, CornerLoop loop, const Vec3& facing) const;
    /// The plane and texture of an old face near a point, with no corners, for `folded`.
    NewFace sheet(u32 face, const Vec3& near) const;
    /// One over which the texture of another goes on, round a fold at its first corner.
    NewFace folded(const NewFace& from, CornerLoop loop) const;

    void remove(u32 face);
    bool isRemoved(u32 face) const { return m_isRemoved[face] != 0; }
    /// It becomes as many faces as it must, or none, if a vertex comes twice or it has too many corners.
    void add(NewFace face);
    /// Removes its model, whose id it keeps if it can.
    void replace(NewFace face);
    bool isEmpty() const { return m_removed.empty() && m_added.empty(); }

    /// Vertices and edges, in place of the faces that say so.
    void selectVertices(std::vector<VertexId> vertices);
    void selectEdges(std::vector<EdgeId> edges);
    /// The same as before, unless it is of faces.
    void keepSelected(const MeshSelection& selection);

    MeshChange finish(PolyMesh& mesh, const SlotFilter& isWanted);

    /// Smooth faces that turn by more than this have a sharp edge between them.
    float smoothDegrees = 50;

private:
    void addSimple(NewFace face);

    Topology m_topology;
    /// It has the new vertices.
    PolyMesh m_mesh;
    std::vector<u8> m_isRemoved;
    FaceIndices m_removed;
    std::vector<NewFace> m_added;
    std::size_t m_triangleCount;
    MeshSelection m_selection;
    std::vector<EdgeId> m_selectedEdges;
};

/// Throw an Error past the limits of an edit.
void checkTriangleCount(std::size_t before, std::size_t after);
void checkPlace(const Vec3& position);

} // namespace psy
