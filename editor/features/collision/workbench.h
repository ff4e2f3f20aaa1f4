#pragma once

#include "editor/features/collision/collision_state.h"
#include "editor/shell/workspace.h"

/// The parts of installCollisionWorkbench. The panels come last, since they use the commands.
namespace psy {

void addCollisionOverlays(Workspace& workspace);
void addCollisionTools(Workspace& workspace);
void addCollisionEdits(Workspace& workspace);
void addCollisionPanel(Workspace& workspace);
void addOctreePanel(Workspace& workspace);
void addProblemsPanel(Workspace& workspace);

void setPickedMaterial(CollisionState& state, u32 material);

} // namespace psy
