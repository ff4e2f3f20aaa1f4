#include "core/level/texture_edits.h"

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/level/queries.h"
#include "core/texture/texture.h"

#include <QRegularExpression>

namespace psy {
namespace {

/// Lower case, and only what every file system and the game take. Short, since the game empties a path of 260 bytes.
QString plainFileName(const QString& name) {
    static const QRegularExpression other("[^a-z0-9_-]");
    const QString plain = storableName(withoutAccents(name)).toLower().replace(other, "_").left(64);
    return safeRelativePath(plain);
}

/// Calls `visit` for each texture of the level that a mesh uses, with all the calls for one mesh in a row.
void forEachUse(const Level& level, const std::function<void(NodeId, u32)>& visit) {
    level.forEach([&](const Node& node) {
        for (std::size_t at = 0; node.mesh() && at < node.mesh()->fragments.size(); ++at) {
            plb::forEachTextureIndex(node.mesh()->fragments[at]->material, [&](u32 index) {
                if (index < level.textures->size()) {
                    visit(node.id, index);
                }
            });
        }
    });
}

bool sameImage(const LevelTexture& a, const LevelTexture& b) {
    return a.image == b.image || (a.image && b.image && a.image->frames == b.image->frames);
}

} // namespace

QString textureKey(const QString& storedPath) {
    static const QRegularExpression trimmed(R"(^/*(c:/psychonauts/resource/|workresource/)|\.(tga|dds)$)");
    return storedPath.toLower().replace('\\', '/').remove(trimmed);
}

QString textureStem(const QString& storedPath) {
    return textureKey(storedPath).section('/', -1);
}

QString ownTexturePath(const QString& levelName, const QString& storedPath) {
    return QString(R"(textures\leveltextures\%1\%2.dds)")
        .arg(plainFileName(levelName), plainFileName(textureStem(storedPath)));
}

u32 addTexture(Level& level, LevelTexture texture) {
    const bool own = texture.origin == LevelTexture::Origin::New || texture.origin == LevelTexture::Origin::File;
    const QString key = textureKey(texture.ref.path.text);
    QSet<QString> stems;
    bool clashes = false;
    for (u32 index = 0; index < level.textures->size(); ++index) {
        const LevelTexture& held = (*level.textures)[index];
        const bool samePath = textureKey(held.ref.path.text) == key;
        if (held.ref.repeat == texture.ref.repeat && (own ? sameImage(held, texture) : samePath)) {
            return index;
        }
        clashes = clashes || (own && samePath && !sameImage(held, texture));
        stems.insert(textureStem(held.ref.path.text));
    }
    const QString stem = plainFileName(textureStem(key));
    if (clashes || (texture.origin == LevelTexture::Origin::New && stems.contains(stem))) {
        int number = 2;
        while (stems.contains(stem.left(56) + '_' + QString::number(number))) {
            ++number;
        }
        texture.ref.path = stem.left(56) + '_' + QString::number(number) + ".dds";
        texture.origin = LevelTexture::Origin::New;
    }
    level.textures.edit().push_back(std::move(texture));
    return static_cast<u32>(level.textures->size() - 1);
}

u32 addNewTexture(Level& level, const QString& name, Texture image) {
    return addTexture(
        level,
        {{plainFileName(name) + ".dds"}, LevelTexture::Origin::New, std::make_shared<Texture>(std::move(image))});
}

void remapTextures(Level& level, NodeId mesh, const std::function<u32(u32)>& map) {
    for (std::size_t at = 0; at < level[mesh].mesh()->fragments.size(); ++at) {
        plb::Material material = level[mesh].mesh()->fragments[at]->material;
        plb::forEachTextureIndex(material, [&](u32& index) { index = map(index); });
        if (material != level[mesh].mesh()->fragments[at]->material) {
            level.edit(mesh).mesh()->fragments[at].edit().material = material;
        }
    }
}

NodeIds usersOfTexture(const Level& level, u32 texture) {
    NodeIds users;
    forEachUse(level, [&](NodeId mesh, u32 index) {
        if (index == texture && (users.empty() || users.back() != mesh)) {
            users.push_back(mesh);
        }
    });
    return users;
}

std::vector<int> textureUseCounts(const Level& level) {
    std::vector<int> counts(level.textures->size());
    NodeIds lastUsers(counts.size(), noNode);
    forEachUse(level, [&](NodeId mesh, u32 index) { counts[index] += std::exchange(lastUsers[index], mesh) != mesh; });
    return counts;
}

void removeUnusedTextures(Level& level) {
    const NodeIds meshes = nodesOfKind(level, NodeKind::Mesh);
    std::vector<u32> newIndices(level.textures->size(), plb::noIndex);
    forEachUse(level, [&](NodeId, u32 index) { newIndices[index] = 0; });
    std::vector<LevelTexture> kept;
    for (std::size_t index = 0; index < newIndices.size(); ++index) {
        if (newIndices[index] != plb::noIndex) {
            newIndices[index] = static_cast<u32>(kept.size());
            kept.push_back((*level.textures)[index]);
        }
    }
    if (kept.size() == newIndices.size()) {
        return;
    }
    level.textures = std::move(kept);
    for (const NodeId id : meshes) {
        remapTextures(level, id, [&](u32 index) { return index < newIndices.size() ? newIndices[index] : index; });
    }
}

} // namespace psy
