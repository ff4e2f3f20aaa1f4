#pragma once

#include "core/octree/conventions.h"

namespace psy {

class Game;

struct ClipOptions {
    /// Its own clips show how to write new ones. May be null.
    const Game* game = nullptr;
    /// Such as "Anims/hero/". Without one, it is named after the model's file.
    QString folder;
};

struct ImportOptions {
    /// On top of the 100 units that a metre becomes.
    float scale = 1;
    Conventions conventions;
    /// Off where the game build follows, which welds collision and builds its trees anyway. The level is then fit for
    /// nothing else, and is not linked to its file.
    bool octrees = true;
    ClipOptions clips;
};

} // namespace psy
