#pragma once

#include "core/mod/game_build.h"
#include "core/mod/mod_folder.h"
#include "core/mod/mod_place.h"
#include "core/mod/mod_settings.h"

namespace psy {

struct ModRecipe {
    const Level& level;
    /// With the name filled in.
    const ModSettings& settings;
    QString levelPath;
    const Game& game;
    const ModPlace& place;
    Conventions conventions;
    /// For the level itself.
    GameBuilder build;
};

/// Every file of a level's mod, in memory: the game build, the scenes and textures that the game would otherwise lack,
/// the actors' models, the scripts and mod.json.
ModFiles buildModFiles(const ModRecipe& recipe, Notes& notes, const Progress& progress);

} // namespace psy
