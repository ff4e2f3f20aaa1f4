#pragma once

#include "core/install/game.h"

/// What a level's rules and entities can name. `levelPath` is empty for an untitled level, and `game` may be null.
namespace psy {

/// The cues that need no sound bank of an area.
QStringList knownSounds();

/// As LoadNewLevel takes them: the installed levels, and those beside this one, by the name that they get as mods.
QStringList loadableLevels(const QString& levelPath, const Game* game);

/// As meshName takes them: the user's own, in the level's folder and under it, and then the game's.
QStringList usableModels(const QString& levelPath, const Game* game);

} // namespace psy
