#pragma once

#include "core/install/game.h"
#include "core/level/level.h"

namespace psy {

/// The path of the game's model that Raz's own clips fit, with the model. Throws if the install has none.
std::pair<QString, Level> findRazModel(const Game& game, const Progress& progress = {});

} // namespace psy
