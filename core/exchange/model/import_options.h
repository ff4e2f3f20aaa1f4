#pragma once

#include "core/octree/conventions.h"

namespace psy {

struct ImportOptions {
    /// On top of the 100 units that a metre becomes.
    float scale = 1;
    Conventions conventions;
    /// Off where the game build follows, which welds collision and builds its trees anyway. The level is then fit for
    /// nothing else, and is not linked to its file.
    bool octrees = true;
};

} // namespace psy
