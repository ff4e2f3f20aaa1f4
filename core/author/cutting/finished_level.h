#pragma once

#include "core/level/level.h"

namespace psy {

/// Makes a terrain a plain mesh that draws and collides as it does now.
void stopCuttingItself(Node& mesh);

/// The level as it looks, with nothing left that settling would make again: no cutter, no fragment that only holds a
/// material, and no source of a modified mesh. A cutter that holds or is named by something else stays, as an empty
/// mesh.
Level withoutCutters(Level level);

/// Leaves out the meshes that an edit of their fragments would rob of their cuts or deformers, and says so.
NodeIds withoutModified(const Level& level, std::span<const NodeId> meshes, Notes& notes);

} // namespace psy
