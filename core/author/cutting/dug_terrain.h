#pragma once

#include "core/level/level.h"

namespace psy {

/// Whether it is a terrain in which a cutter has left sides. It is quick.
bool isDugTerrain(const Node& mesh);

/// The cutters that take something from a terrain, in the order of their ids. None for any other node.
NodeIds diggersOf(const Level& level, NodeId mesh);

} // namespace psy
