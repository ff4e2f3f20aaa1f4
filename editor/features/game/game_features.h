#pragma once

#include "editor/shell/workspace.h"

/// The parts of installGameFeatures.
namespace psy {

void installGameFolder(Workspace& workspace);
void installGameBrowser(Workspace& workspace);
void installStructurePanel(Workspace& workspace);
void installContentDisplay(Workspace& workspace);
void installEntityModels(Workspace& workspace);
void installBlendSliders(Workspace& workspace);
void installLevelSettings(Workspace& workspace);
void installGameExport(Workspace& workspace);
void installPlay(Workspace& workspace);
void installVerifyGame(Workspace& workspace);

/// Asks for the game's folder, and remembers it. Returns false if the user gave none.
bool chooseGameFolder(Workspace& workspace);
/// The same, unless it is known already.
bool requireGame(Workspace& workspace);

/// Brings up the structure view on bytes other than the level's, such as a scene that cannot be opened.
void showStructure(Workspace& workspace, const QString& name, const QByteArray& bytes);

inline const Game* gameOrNull(const std::optional<Game>& game) {
    return game ? &*game : nullptr;
}

} // namespace psy
