#pragma once

#include "core/install/game.h"
#include "core/level/level.h"

/// A cue is silent until its bank is loaded. Assumed: a bank is named by the two letters of the area that uses it.
namespace psy {

/// The cues that are known to be a level's music or its ambience.
QStringList knownMusic();
QStringList knownAmbience();

/// By what is known of the cue, else by the area whose own scripts name it. Empty if neither tells. `game` may be null.
QString bankOfCue(const QString& cue, const Game* game);

/// The banks that a scene's entities need, each once.
QStringList banksOfEntities(const Level& level, const Game* game);

} // namespace psy
