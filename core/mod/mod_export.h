#pragma once

#include "core/base/error.h"
#include "core/install/game.h"
#include "core/level/level.h"

namespace psy {

struct ModOptions {
    /// The level's file or pack, which gives the default name and the place of the user's props. Empty if untitled.
    QString levelPath;
    /// Used instead of the name in the level's settings.
    QString name;
    /// Exports in spite of the validators' errors.
    bool insist = false;
};

/// The validators found errors. The message says what to fix.
class ModRefused : public Error {
public:
    using Error::Error;
};

struct ExportedMod {
    /// What LoadNewLevel takes.
    QString levelName;
    QString folder;
    Notes notes;
};

/// Writes the whole Astralathe mod and turns it on: the game build, the user's own textures and props, the level script
/// and mod.json. Nothing is written unless all of it can be built.
ExportedMod exportMod(const Level& level, const Game& game, const ModOptions& options, const Progress& progress = {});

} // namespace psy
