#pragma once

#include "core/author/material_edits.h"

/// Carrying a texture from one face on to others, so that its pattern runs on round their corners.
namespace psy {

/// Gives the faces of `to` the material of the largest face of `from`, which may be of another mesh, and continues it.
void carryTexture(Level& level, const LookTarget& from, const LookTarget& to);

/// Each face continues a neighbour in its mesh, and keeps its material. Neighbours that look the same come first, then
/// those that were laid by hand, then walls. Where all neighbours are of the target, it starts from the best of those.
void continueTextures(Level& level, const LookTarget& target);

} // namespace psy
