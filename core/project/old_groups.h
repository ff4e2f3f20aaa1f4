#pragma once

#include "core/level/level.h"

namespace psy {

/// For a level that was saved before groups had a component: gives one to each node that the user made with Group, as
/// far as that can be told. What is left are the game's own parents and domains, imported ones, holders, and renamed
/// domains that are as large as a part of a level.
void markOldGroups(Level& level);

} // namespace psy
