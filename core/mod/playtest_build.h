#pragma once

#include "core/base/progress.h"
#include "core/install/game.h"
#include "core/logic/playable.h"

namespace psy {

/// The level with the very scripts that its mod would have. `levelPath` is empty if it is untitled, and `game` may be
/// null. Throws an Error where an export would.
Playable buildForPlaytest(const Level& level, const QString& levelPath, const Game* game, Notes& notes,
                          const Progress& progress = {});

} // namespace psy
