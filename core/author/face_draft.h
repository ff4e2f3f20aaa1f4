#pragma once

#include "core/author/face_edits.h"
#include "core/author/mesh_draft.h"

namespace psy {

/// What an edit is for, in one polygon mesh.
struct ChosenFaces {
    FaceIndices faces;
    std::vector<VertexId> vertices;
    /// The same for the slots of one level of detail.
    std::function<u32(u32)> layerOf;
};
using FaceChange = std::function<Slots(PolyMesh&, const ChosenFaces&)>;

/// The faces of a mesh and its collision, while they are being edited. Every edit of its shape goes through one.
class FaceDraft {
public:
    /// The edit's faces, if it has any, are made whole faces. Throws the faceEditRefusal.
    FaceDraft(const Level& level, const FaceEdit& edit);

    MeshDraft& drawn() { return m_drawn; }
    /// Collision that is not just what is drawn is a mesh of its own. Null if there is none, and in a preview.
    PolyMesh* ownCollision() { return m_solid ? &*m_solid : nullptr; }
    const ChosenFaces& chosen() const { return m_chosen; }
    /// The polygons of `ownCollision` that lie on the faces, and any vertex that is where one of theirs is.
    const ChosenFaces& chosenInCollision() const { return m_chosenSolid; }

    /// Makes the same change to the chosen faces, at every distance, and to their own collision.
    void change(const FaceChange& change);
    /// After that, or changes through `drawn` and `ownCollision`. The mesh is then no shape.
    void store(Level& level, NodeId id, const Progress& progress);

private:
    void chooseInCollision(PolyMesh solid, std::span<const Triangle> places);

    MeshDraft m_drawn;
    ChosenFaces m_chosen;
    bool m_derivesCollision = false;
    std::optional<PolyMesh> m_solid;
    /// As it was, to tell whether it has changed.
    PolyMesh m_firstSolid;
    ChosenFaces m_chosenSolid;
};

/// The FaceChange that deletes them.
Slots removeChosen(PolyMesh& mesh, const ChosenFaces& chosen);

} // namespace psy
