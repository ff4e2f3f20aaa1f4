#pragma once

#include "core/author/material_edits.h"

/// What `lookOf` and `editLooks` do with a terrain, whose looks are its layers. A target names a layer by its
/// fragment, and never names faces.
namespace psy {

Look terrainLook(const Node& terrain, const LookTarget& target);
/// With no layer named it changes them all, but a new texture goes only to the first.
void editTerrainLooks(Level& level, const LookTarget& target, const std::function<void(Look&)>& change);

} // namespace psy
