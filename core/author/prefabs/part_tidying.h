#pragma once

#include "core/level/settle.h"

/// Making the copies that an edit has touched sound again, before it is carried to the others.
namespace psy {

/// Unlinks each domain whose origin the edit took away.
void unlinkWithoutOrigin(Settling& settling, const NodeIds& touched);
/// Gives new parts their ids, locks their textures, and makes overrides where a copy keeps its changes. Throws if a
/// prefab would lie in itself.
void tidyParts(Settling& settling, const NodeIds& touched);

} // namespace psy
