#pragma once

#include "core/install/game.h"

/// What an install has, by the names that scripts use. Each list is sorted, with no name twice in any case.
namespace psy {

/// What LoadNewLevel can load: the game's levels, and those of every installed mod.
QStringList installedLevels(const Game& game);

/// The paths of the models in the packs and among the game's loose files. This indexes every pack.
QStringList installedModels(const Game& game);

/// The PLBs in a folder and under it, as paths from there. `depth` is how many folders down it looks.
QStringList scenesUnder(const QString& folder, int depth);

QStringList sortedNames(QStringList names);

} // namespace psy
