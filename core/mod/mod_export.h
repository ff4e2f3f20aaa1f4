#pragma once

#include "core/base/error.h"
#include "core/install/game.h"
#include "core/level/identity.h"
#include "core/level/level.h"
#include "core/mod/game_build.h"

namespace psy {

struct ModOptions {
    /// What to do if the folder that the level's name asks for holds another level's mod.
    enum class Rival { KeepBoth, Replace, Ask };

    /// The level's file or pack, which gives the default name and the place of the user's props. Empty if untitled.
    QString levelPath;
    /// Used instead of the name in the level's settings.
    QString name;
    /// Exports in spite of the validators' errors.
    bool insist = false;
    Rival rival = Rival::KeepBoth;
    /// For a level that has none: the identity that it will have once it is saved.
    Identity spareIdentity;
    /// For a caller that has kept what `buildForGame` gave, or the light that it needs.
    GameBuilder build = buildForGame;
};

/// The validators found errors. The message says what to fix.
class ModRefused : public Error {
public:
    using Error::Error;
};

/// For Rival::Ask. The message names the mod and its level.
class ModHasRival : public Error {
public:
    using Error::Error;
};

struct ExportedMod {
    /// What LoadNewLevel takes.
    QString levelName;
    QString folder;
    /// Whether this export took a folder with a number, since another level's mod has the plain one.
    bool keptRival = false;
    Notes notes;
    /// For the log: the octree conventions, and where they came from.
    Notes conventions;
    /// The level script in the mod's folder, if it was changed by hand and so was kept: see `moveEditedScript`.
    QString editedScript;
};

/// Writes the whole Astralathe mod and turns it on: the game build, the user's own textures and props, the level script
/// and mod.json. Nothing is written unless all of it can be built.
ExportedMod exportMod(const Level& level, const Game& game, const ModOptions& options, const Progress& progress = {});

} // namespace psy
