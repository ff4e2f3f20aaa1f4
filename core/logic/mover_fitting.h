#pragma once

#include "core/level/level.h"

namespace psy {

/// The `Fitting` of movers. When one changes size, its hinge keeps its place on it, and a sliding door goes as much
/// further as it has grown. Other stops are places in the level: they stay, unless the mover is scaled evenly.
void fitMovers(const Level& before, Level& level);

} // namespace psy
