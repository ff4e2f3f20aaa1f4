#pragma once

#include "core/author/face_draft.h"
#include "core/mesh/editing/operations.h"

/// What becomes of a mesh's own collision and its distant levels of detail when its faces are edited.
namespace psy {

/// Moves each vertex of the collision that is at one of the mesh's as that moves, and the others as the falloff or the
/// chosen faces say. Call it before the mesh's own move. False if none moves.
bool moveCollision(FaceDraft& draft, const std::vector<WeightedVertex>& moved, const mesh_op::Transform& transform);

/// Puts the faces that an edit has made in place of the polygons that lay on those which it has taken out. False, with
/// nothing changed, unless the collision had just the shape of the mesh there.
bool patchCollision(PolyMesh& collision, const PolyMesh& before, const PolyMesh& after, const SlotFilter& isWanted);

/// Whether as much of the collision is chosen as of the nearest faces. The same for each level of detail.
bool collisionCoversChosen(FaceDraft& draft);
bool distantLevelsCoverChosen(FaceDraft& draft);

/// False if it had none. Follow the draft's `store` with `forgetDistances`.
bool dropDistantLevels(MeshDraft& draft);
void forgetDistances(plb::MeshBody& mesh);

} // namespace psy
