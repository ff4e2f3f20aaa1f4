#pragma once

#include "core/author/face_set.h"
#include "core/base/progress.h"
#include "core/level/level.h"

/// Edits of some faces of a static mesh. The collision that lies on those faces follows, and a shape becomes a plain
/// mesh. Offsets are in the mesh's own space.
namespace psy {

/// Why a node's faces cannot be edited, or nothing if they can. The edits throw it.
std::optional<QString> faceEditRefusal(const Level& level, NodeId id);

struct FaceEdit {
    NodeId mesh;
    FaceSet faces;
    /// For the frames of a drag, which leave the collision for the last one to do.
    bool drawnOnly = false;
    Progress progress;
};

/// Neighbouring faces stretch to stay joined, keeping their texture's size.
void moveFaces(Level& level, const FaceEdit& edit, const Vec3& offset);
/// New walls join the faces to where they were.
void extrudeFaces(Level& level, const FaceEdit& edit, const Vec3& offset);
void deleteFaces(Level& level, const FaceEdit& edit);
/// Returns the new mesh, beside the old one, that now has the faces.
NodeId detachFaces(Level& level, const FaceEdit& edit);

} // namespace psy
