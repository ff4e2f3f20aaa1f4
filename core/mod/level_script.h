#pragma once

#include "core/level/level.h"
#include "core/lighting/distance_fog.h"
#include "core/mod/mod_settings.h"

/// The Lua of a mod: Lua 4 in Latin-1.
namespace psy {

struct LevelScript {
    QString levelName;
    ModSettings settings;
    QStringList soundBanks;
    /// Differs between two builds of the level. A checkpoint that was reached in another build is forgotten.
    QString build;
    std::optional<Vec3> start;
    QString parentClass = "LevelScript";
    /// Of the designer's own script.
    QStringList ownFunctions;
    /// Empty if the level has no logic.
    QString rulesClass;
    DistanceFog fog;

    /// Throws if a setting has a character outside Latin-1.
    QByteArray text() const;
};

std::optional<Vec3> playerStartOf(const Level& level);

/// The Lua that loads the level.
QString loadCommand(const QString& levelName);
/// The Lua after which the level begins at its start, and not at the last checkpoint.
QString forgetCheckpointCommand(const QString& levelName);

} // namespace psy
