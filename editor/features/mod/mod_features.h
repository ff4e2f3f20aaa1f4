#pragma once

/// The parts of installMod.
namespace psy {

class Workspace;

void installLevelSettings(Workspace& workspace);
void installGameExport(Workspace& workspace);
void installPlay(Workspace& workspace);

} // namespace psy
