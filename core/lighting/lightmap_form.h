#pragma once

#include "core/base/progress.h"
#include "core/lighting/bake_inputs.h"
#include "core/lighting/unwrap/lightmap_layout.h"
#include "core/texture/texture.h"

#include <QSet>

/// The two ends of a lightmap bake: laying a level out on sheets, and storing the lit sheets as the game wants them.
namespace psy {

/// Has a surface for each of `inputs`. Those that take light but get no lightmap are for the vertex bake, as all are
/// unless the level's Lighting asks for lightmaps.
LightmapLayout unwrapLevel(const Level& level, const BakeInputs& inputs, const Progress& progress = {});

/// A level's lightmapped fragments, and the textures that they name. Copies are cheap.
struct StoredLightmaps {
    StoredLightmaps() = default;
    /// The sheets have no image until `setSheet`.
    StoredLightmaps(const Level& level, const BakeInputs& inputs, const LightmapLayout& layout,
                    const Progress& progress = {});

    /// `light` has each texel, row by row. The fragments stay as they are, so a finer picture costs only this.
    void setSheet(const LightmapLayout& layout, u32 sheet, std::span<const Radiance> light);

    /// The level's textures, then the sheets, then plain white if a fragment had no texture.
    Shared<std::vector<LevelTexture>> textures;
    u32 firstSheet = 0;
    /// For each surface, what takes its fragment's place. Empty if it has no lightmap.
    std::vector<Fragments> fragments;
};

/// The textures that a level's fragments name as their lightmaps.
QSet<u32> lightmapsOf(const Level& level);
/// Whether it has the form that `setSheet` gives, which must not gain mips: in those the charts would run together.
/// Assumed: the game takes a DDS with only some of its mips.
bool isLightmapSheet(const Texture::Frame& frame);

} // namespace psy
