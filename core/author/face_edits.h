#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "core/mesh/poly_mesh.h"

/// Edits of some faces of a static mesh. The collision and the distant levels of detail that lie on those faces follow,
/// and a shape becomes a plain mesh. Changes are in the mesh's own space.
namespace psy {

/// Why a node's faces cannot be edited, or nothing if they can. The edits throw it.
std::optional<QString> faceEditRefusal(const Level& level, NodeId id);

struct FaceEdit {
    NodeId mesh;
    /// Of `sourceOf` the mesh. They name the same faces afterwards.
    FaceIds faces;
    /// For the frames of a drag, which leave the collision for the last one to do.
    bool drawnOnly = false;
    Progress progress;
};

/// Neighbouring faces stretch to stay joined, keeping their texture's size.
void transformFaces(Level& level, const FaceEdit& edit, const Affine& change);
void moveFaces(Level& level, const FaceEdit& edit, const Vec3& offset);
/// New walls join the faces to where they were.
void extrudeFaces(Level& level, const FaceEdit& edit, const Vec3& offset);
void deleteFaces(Level& level, const FaceEdit& edit);
/// Returns the new mesh, beside the old one, that now has the faces.
NodeId detachFaces(Level& level, const FaceEdit& edit);

} // namespace psy
