#pragma once

#include "core/level/level.h"
#include "core/mod/mod_settings.h"

/// The names, paths and text files of an Astralathe mod.
namespace psy {

inline constexpr QLatin1StringView modLauncherName("AstralatheLauncher.exe");

/// The name that the user chose, else that of the level's file.
QString modName(const QString& chosen, const QString& levelPath);

/// Assumed, since no public mod adds a level: where each part lies.
struct ModLayout {
    /// `name` is any text.
    explicit ModLayout(const QString& name);

    /// What LoadNewLevel takes: a Lua identifier whose first two letters are none of the game's areas.
    QString levelName;
    /// The mod's folder under ModResource.
    QString folder;
    /// Under that folder.
    QString levelFile, scriptFile;

    /// The file, under the mod's folder, of a texture that the PLB names by `storedPath`.
    static QString textureFile(const QString& storedPath);
};

/// Lua 4 in Latin-1. Throws if a setting has a character outside it.
QByteArray levelScript(const QString& levelName, const ModSettings& settings, const Level& level);
/// mod.json. `settings.name` must be filled in.
QByteArray modDescription(const QString& levelName, const ModSettings& settings);
/// The Lua that loads the level.
QString loadCommand(const QString& levelName);

/// astralathe_mods.txt with the mod turned on, and every other byte as it was.
QByteArray withModTurnedOn(const QByteArray& modList, const QString& folder);

} // namespace psy
