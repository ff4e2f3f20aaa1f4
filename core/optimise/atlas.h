#pragma once

#include "core/optimise/merge.h"

namespace psy {

/// Puts the textures and colours of materials that differ in nothing else on shared sheets, moves their UVs there, and
/// merges the fragments. `notes` gains what was left out, and why.
void buildAtlases(Level& level, std::span<const NodeId> meshes, const MergeOptions& options, Notes& notes,
                  const Progress& progress = {});

/// Whether a material's texture is such a sheet, which suits only the UVs that were made for it.
bool usesAtlas(const Level& level, const plb::Material& material);

} // namespace psy
