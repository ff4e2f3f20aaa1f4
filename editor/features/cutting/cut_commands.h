#pragma once

#include "core/level/level.h"

namespace psy {

class Workspace;

/// The unlocked meshes of a selection that have faces. A group stands for those in it.
NodeIds selectedSolids(const Level& level, const NodeIds& selection);

void installCutCommands(Workspace& workspace);
void installCutSections(Workspace& workspace);
void showHollowDialog(Workspace& workspace);

} // namespace psy
