#pragma once

#include "core/level/level.h"

namespace psy {

/// The index of this texture in the level, which gains it unless it has it already. Different images never share a
/// path.
u32 addTexture(Level& level, LevelTexture texture);

/// Adds an image of the user's own. `name` is any text, such as the source file's base name.
u32 addNewTexture(Level& level, const QString& name, Texture image);

/// Passes the texture indices of a mesh's materials through `map`. What does not change stays shared.
void remapTextures(Level& level, NodeId mesh, const std::function<u32(u32)>& map);

/// The meshes that have a texture in any part of a material, and for each texture the number of those.
NodeIds usersOfTexture(const Level& level, u32 texture);
std::vector<int> textureUseCounts(const Level& level);

/// The last part of its key, by which a user knows it.
QString textureStem(const QString& storedPath);

/// Drops the textures that no fragment uses, and renumbers the rest.
void removeUnusedTextures(Level& level);

/// The path at which a level called `levelName` stores a texture of its own.
QString ownTexturePath(const QString& levelName, const QString& storedPath);

/// What two spellings of one texture's path have in common: no case, backslash, resource prefix or extension.
QString textureKey(const QString& storedPath);

} // namespace psy
