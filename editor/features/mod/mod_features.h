#pragma once

#include <functional>

/// The parts of installMod.
namespace psy {

class Workspace;

void installLevelSettings(Workspace& workspace);
void installGameExport(Workspace& workspace);
void installPlay(Workspace& workspace);
void installOwnScript(Workspace& workspace);

/// Asks to save the current level if it has no file that a script could lie beside. `then` follows once it has one.
void withLevelFile(Workspace& workspace, const std::function<void()>& then);

} // namespace psy
