#pragma once

#include "core/install/game.h"

/// From the name that a designer gave a level to the names and paths that the game needs.
namespace psy {

/// The name that the user chose, else that of the level's file.
QString modName(const QString& chosen, const QString& levelPath);

/// Any text as ASCII letters, digits and underscores. Different texts can give the same.
QString identifierFrom(const QString& name);

/// Whether the game can load a level by this identifier. The level's script defines a global of that name, which must
/// replace none of Lua's, of the game's, or of the install's classes. Its first two letters must be none of the game's
/// areas. `game` may be null.
bool isUsableLevelName(const QString& identifier, const Game* game);
/// The identifier itself if it is usable, else with ZZ in front.
QString plainLevelName(const QString& identifier, const Game* game);

/// What LoadNewLevel needs for a name that a designer typed: a level of the game as it is, else the name of a mod.
QString levelToLoad(const QString& typed, const Game* game);

/// Assumed, since no public mod adds a level: where each part lies under the mod's folder.
namespace mod_layout {
QString levelFile(const QString& levelName);
/// For the models that the build makes. It ends in a slash.
QString modelFolder(const QString& levelName);
QString scriptFile(const QString& levelName);
/// Of a texture that the PLB names by `storedPath`.
QString textureFile(const QString& storedPath);
} // namespace mod_layout

} // namespace psy
