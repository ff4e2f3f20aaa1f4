#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "core/mesh/editing/operations.h"

/// Edits of the vertices, edges and faces of a static mesh. A shape becomes a plain mesh. See faceEditRefusal for which
/// meshes can be edited.
namespace psy {

class MeshFaces;

/// Of the faces that a user picks, which are those of the nearest level of detail. Keep it for as long as the faces.
Topology topologyOf(const MeshFaces& faces);

struct ElementEdit {
    NodeId mesh;
    /// Of `topologyOf` the mesh. To save making its source again, lend it the MeshFaces first.
    MeshSelection selection;
    /// For the frames of a drag, which leave the collision for the last one to do.
    bool drawnOnly = false;
    Progress progress;
};

struct EditedElements {
    /// What should be selected now, of `topologyOf` the mesh as it is now. See MeshChange.
    MeshSelection selection;
    /// For the user: what became of distant levels of detail, and of collision that is not just the faces.
    Notes notes;
};

/// Throws an Error that names the mesh if the edit cannot apply.
EditedElements editElements(Level& level, const ElementEdit& edit, const MeshOperation& operation);

} // namespace psy
