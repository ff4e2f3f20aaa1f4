#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "core/lighting/floor_light.h"

#include <QHash>

/// Baking the sun, the sky, lights, shadows and bounced light into lightmaps or vertex colours. The result depends only
/// on the level's content, and is kept beside the level until a game build applies it.
namespace psy {

struct LightBake {
    struct Mesh {
        Fragments source, lit;
    };

    /// A mesh's lit fragments, or its own if it takes no light or they have changed since the bake.
    const Fragments& fragmentsOf(const Node& mesh) const;
    /// Whether this is what `bakeLight` would make of the level. Reads all of its geometry.
    bool isOf(const Level& level) const;

    /// Whether one of the lit fragments names `textures`, and not the level's.
    bool hasSheetFor(const plb::Fragment& lit) const;
    bool isDraft() const { return stamp == 0; }

    QHash<NodeId, Mesh> meshes;
    /// The level's as they were, and from `firstAdded` on those of the lightmaps.
    Shared<std::vector<LevelTexture>> textures;
    u32 firstAdded = 0;
    /// For the lights that the game gets. A draft has none.
    std::vector<FloorLight> floors;
    Notes notes;
    /// Stands for all that it was made from.
    quint64 stamp = 0;
};

/// On all cores.
LightBake bakeLight(const Level& level, const Progress& progress = {});
/// A coarse first picture of a level's lightmaps, which is never `isOf` the level.
LightBake draftLight(const Level& level, const Progress& progress = {});

/// Replaces each mesh's fragments with the lit ones, adds the lightmaps and the game's lights, and turns the level's
/// Lighting off. Collision is left alone.
void applyBake(Level& level, const LightBake& bake);
/// Bakes and applies the light if the level's Lighting is on, so that a second call changes nothing.
void applyBakedLight(Level& level, const Progress& progress = {});

} // namespace psy
