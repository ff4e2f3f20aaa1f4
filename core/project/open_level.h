#pragma once

#include "core/install/game.h"
#include "core/level/level.h"

namespace psy {

/// Opens a PLB, the level of a pack, or any model, with its textures, referenced scenes and conventions. `game` may be
/// null. What is missing or unreadable but does not stop the level from opening gets a note.
Level openLevel(const QString& path, const Game* game, Notes& notes, const Progress& progress = {});

/// The same for one scene of a pack.
Level openPackScene(const QString& packPath, const PackScene& scene, const Game* game, Notes& notes,
                    const Progress& progress = {});

/// Gives each Missing texture that can be found its image, also in the referenced scenes. The level's own files win
/// over the game's. `levelFolder` is empty for an untitled level.
void findTextures(Level& level, const QString& levelFolder, const Game* game);

/// Whether the name is that of a PLB or its backup. Any other file has to be saved under a new name.
bool isPlbPath(const QString& path);
/// Whether the file is left to `importModel`, being neither a PLB nor a pack.
bool isModelPath(const QString& path);

} // namespace psy
