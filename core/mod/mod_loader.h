#pragma once

#include "core/install/game.h"
#include "core/level/level.h"

/// Astralathe, the mod loader: its list of mods, its F3 script, and starting the game through it.
namespace psy {

/// What the user has yet to do before the game can play a new level, in order.
Notes missingSetup(const Game& game);

/// Commands that start the game with its mods on this system, the likeliest first.
QStringList launchCommands(const Game& game);
/// Assumed: what Steam needs so that Proton loads Astralathe, which comes into the game as its dsound.dll.
inline constexpr QLatin1StringView steamLaunchOptions(R"(WINEDLLOVERRIDES="dsound=n,b" %command%)");

/// astralathe_mods.txt with the mod turned on, and every other byte as it was.
QByteArray withModTurnedOn(const QByteArray& modList, const QString& folderName);
bool isModOn(const Game& game, const QString& folderName);
void turnModOn(const Game& game, const QString& folderName);

/// The level that F3 loads, if that script is ours.
std::optional<QString> f3Level(const Game& game);
/// Makes F3 load the level at its start. Returns the path of the copy that was kept of the user's own script, if there
/// was one.
std::optional<QString> setF3Level(const Game& game, const QString& levelName);

} // namespace psy
