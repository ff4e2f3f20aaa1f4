#pragma once

#include "editor/features/collision/collision_state.h"
#include "editor/shell/workspace.h"

/// The parts of installCollisionWorkbench. The panels come last, since they use the commands.
namespace psy {

void addCollisionOverlays(Workspace& workspace, CollisionState& state);
void addCollisionTools(Workspace& workspace, CollisionState& state);
void addCollisionEdits(Workspace& workspace, CollisionState& state);
void addCollisionPanel(Workspace& workspace, CollisionState& state);
void addOctreePanel(Workspace& workspace, CollisionState& state);
void addProblemsPanel(Workspace& workspace, CollisionState& state);

void setPickedMaterial(CollisionState& state, u32 material);

} // namespace psy
