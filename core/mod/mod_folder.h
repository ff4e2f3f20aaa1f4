#pragma once

#include "core/install/game.h"
#include "core/level/level.h"

#include <QMap>

/// Changing an install's mod files without ever losing one of the user's.
namespace psy {

/// The content of each file, by its path under the mod's folder.
using ModFiles = QMap<QString, QByteArray>;

/// Where the mod is or will be, whatever the letter case of what exists.
QString modFolderPath(const Game& game, const QString& folder);

/// Makes the mod's folder hold `files`, and removes what an earlier export wrote and this one does not. A file that the
/// user has changed is kept, with a note. Throws, with nothing touched, if the folder is not ours or a scene that has
/// to be replaced was changed.
void writeModFolder(const QString& path, const ModFiles& files, Notes& notes);

void turnModOn(const Game& game, const QString& folder);

/// Whether F3 in the game loads this level.
bool isF3Level(const Game& game, const QString& levelName);
/// Makes it so. Returns the path of the copy that was kept of the user's own script, if there was one.
std::optional<QString> setF3Level(const Game& game, const QString& levelName);

} // namespace psy
