#pragma once

#include "core/install/game.h"

namespace psy {

/// Runs the user's launch command in the game's folder, where its program is looked for first. No shell sees it, and
/// nothing from the level goes into it. An empty command does nothing. Throws if it cannot be started.
void launchGame(const Game& game, const QString& command);

} // namespace psy
