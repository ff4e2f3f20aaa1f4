#pragma once

#include "editor/shell/workspace.h"

/// The parts of installGameFeatures.
namespace psy {

void installGameFolder(Workspace& workspace);
void installGameBrowser(Workspace& workspace);
void installStructurePanel(Workspace& workspace);
void installContentDisplay(Workspace& workspace);
void installEntityModels(Workspace& workspace);
void installVerifyGame(Workspace& workspace);

/// Asks for the game's folder, and remembers it. `then` follows if the user gave one.
void chooseGameFolder(Workspace& workspace, const std::function<void()>& then = {});
/// The same, unless it is known already.
void requireGame(Workspace& workspace, const std::function<void()>& then);

/// Brings up the structure view on bytes other than the level's, such as a scene that cannot be opened.
void showStructure(Workspace& workspace, const QString& name, const QByteArray& bytes);

} // namespace psy
