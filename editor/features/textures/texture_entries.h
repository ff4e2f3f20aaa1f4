#pragma once

#include "editor/features/game/asset_model.h"
#include "editor/features/textures/texture_choice.h"

namespace psy {

/// A texture that the browser lists.
struct TextureEntry {
    /// The same for as long as it has the same picture.
    QString identity;
    TextureChoice choice;
    QString name;
    /// What it is searched by.
    QString key;
    /// One of these is set, unless it is missing.
    std::shared_ptr<const Texture> image;
    std::optional<PackAsset> asset;
    /// The number of meshes that have it.
    int uses = 0;
    std::optional<float> proportions;
};

/// The starters and then the level's other textures, in their order. A starter keeps its place once the level has it.
std::vector<TextureEntry> levelTextureEntries(const Level& level);
/// Each once, by name. It reads every pack's index.
std::vector<TextureEntry> gameTextureEntries(const Game& game, const Progress& progress);

/// Such as "256 × 128".
QString sizeText(const Texture& texture);

} // namespace psy
