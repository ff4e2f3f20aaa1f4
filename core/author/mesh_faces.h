#pragma once

#include "core/author/mesh_source.h"
#include "core/mesh/face_queries.h"

namespace psy {

/// The faces of a mesh as a user picks them, which are those of its nearest level of detail. Looking changes nothing,
/// but for a mesh that has no source it costs making one, so keep this for as long as it `isFor` the mesh.
class MeshFaces {
public:
    explicit MeshFaces(const Node& mesh);

    bool isFor(const Node& mesh) const;
    /// Gives the mesh this source, if it is for it, so that an edit need not make one again.
    void lendTo(Node& mesh) const;
    /// Without the faces of fragments that are nowhere near these, so that each frame of a drag costs only its own part
    /// of the mesh. Lend it to nothing but a preview.
    MeshFaces around(const FaceIds& faces) const;

    const PolyMesh& mesh() const { return m_source.mesh; }
    FaceIds all() const;
    /// A triangle of a fragment, as forEachTriangle numbers them. For a cut or deformed mesh it is one of the face from
    /// which that came, and nothing for the side of a hole.
    std::optional<FaceTriangle> find(u32 fragment, u32 number) const;
    struct Hit {
        FaceTriangle triangle;
        float distance;
    };
    /// Where a ray in the mesh's space first meets the plain faces, which is how those of a cutter are picked. It
    /// passes through them from behind unless `meetsBacks`.
    std::optional<Hit> cast(const Ray& ray, bool meetsBacks = false) const;
    /// See flatPatch.
    FaceIds patchAt(FaceTriangle seed, std::size_t mostInPlane = SIZE_MAX) const;
    /// One that looks as the first of the faces does.
    std::optional<u32> fragmentOf(const FaceIds& faces) const;
    /// Passes the slots of the nearest level of detail.
    SlotFilter nearest() const;

private:
    Fragments m_fragments;
    /// The mesh's components, which hold the source if it has one.
    Components m_components;
    MeshSource m_source;
    std::vector<u32> m_firstFragments;
};

} // namespace psy
