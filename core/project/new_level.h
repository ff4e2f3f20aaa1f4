#pragma once

#include "core/level/level.h"

namespace psy {

/// A settled level with a floor and a player start.
Level newLevel(const Conventions& conventions = {});

/// A material with the measured check, which the level gains unless it has it: squares of 1 m, ruled every 25 cm.
plb::Material checkMaterial(Level& level);

} // namespace psy
