#pragma once

#include "core/install/game.h"
#include "core/level/level.h"
#include "core/octree/inference.h"

/// What an install's own octrees say about the format's open conventions.
namespace psy {

struct GameConventions {
    GameConventions() = default;
    explicit GameConventions(const Findings& findings);

    Conventions conventions;
    /// The ids of the questions that the install leaves open. See Answer.
    QStringList undecided;
    bool noLeafLayoutFits = false;
};

/// Reads every pack the first time, and remembers the answer in the user's folder until a pack changes.
GameConventions learnConventions(const Game& game, const Progress& progress = {});

/// The conventions for a game build, with a note of what they are and where they came from: the install's, or the
/// defaults if `game` is null. Throws if no known leaf layout fits the install.
Conventions buildConventions(const Game* game, Notes& notes, const Progress& progress = {});

/// The conventions in which to edit a level whose own trees do not tell. Unlike those for a game build, they always
/// allow real trees.
Conventions editingConventions(const Game* game, const Progress& progress = {});

/// Such as "leaf index-low, cube corner, slots 01234567, …".
QString describeConventions(const Conventions& conventions);

} // namespace psy
