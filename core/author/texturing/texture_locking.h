#pragma once

#include "core/level/level.h"

namespace psy {

/// Whether its textures stay on it when it moves, for whatever reason.
bool isTextureLocked(const Level& level, NodeId mesh);
/// Unlocking a mesh that has only UVs of its own, and is no shape, gives those up. It throws `textureEditRefusal`.
void setTextureLocked(Level& level, NodeId mesh, bool isLocked);

} // namespace psy
