#pragma once

#include "core/check/surroundings.h"
#include "core/install/game.h"

namespace psy {

/// For one check, on one thread: it looks at the disk when first asked, and remembers. `game` may be null. Any name in
/// one of the game's areas then counts as a level, and no class counts but those of the catalogue.
Surroundings surroundingsOf(const QString& levelPath, const Game* game);

} // namespace psy
