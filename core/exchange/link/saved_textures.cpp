#include "core/exchange/link/saved_textures.h"

#include "core/author/material_edits.h"
#include "core/base/tr.h"
#include "core/exchange/link/baseline.h"
#include "core/level/queries.h"
#include "core/level/texture_edits.h"

#include <QRegularExpression>
#include <map>

namespace psy {
namespace {

QString stemOf(const LevelTexture& texture) {
    return textureKey(texture.ref.path.text).section('/', -1);
}

/// A material of the linked meshes whose first texture has its image.
struct SavedLook {
    u32 texture;
    Blending blending;
};

/// By the name of the image, also without the ending that tells it from another of that name. The texture of a linked
/// mesh comes before a stranger that the level had first.
std::map<QString, SavedLook> savedLooks(const Level& level, const NodeIds& linked) {
    static const QRegularExpression ending(R"(_(\d+|[0-9a-f]{8})$)");
    std::map<u32, Blending> used;
    for (const NodeId id : linked) {
        for (std::size_t at = 0; level[id].mesh() && at < level[id].mesh()->fragments.size(); ++at) {
            const plb::Material& material = level[id].mesh()->fragments[at]->material;
            if (!material.textures.empty() && material.textures[0] < level.textures->size() &&
                (*level.textures)[material.textures[0]].image) {
                used.emplace(material.textures[0], blendingOf(material));
            }
        }
    }
    std::map<QString, SavedLook> looks;
    for (const auto& [texture, blending] : used) {
        const QString stem = stemOf((*level.textures)[texture]);
        looks.emplace(QString(stem).remove(ending), SavedLook{texture, blending});
        looks.insert_or_assign(stem, SavedLook{texture, blending});
    }
    return looks;
}

/// A texture that was mixed has its material's name after its image's.
auto findLook(const std::map<QString, SavedLook>& looks, const QString& stem) {
    const auto found = looks.contains(stem) ? looks.find(stem) : looks.lower_bound(stem + '_');
    return found != looks.end() && (found->first == stem || found->first.startsWith(stem + '_')) ? found : looks.end();
}

/// The image decides the blending in some formats, and both are part of the mesh's baseline.
void restoreLooks(Node& node, const std::map<u32, Blending>& restored, const NodeHasher& hasher) {
    auto baseline = node.components.get<Baseline>();
    std::size_t slot = 0;
    for (auto& fragment : node.mesh()->fragments) {
        const auto& textures = fragment->material.textures;
        if (const auto saved = textures.empty() ? restored.end() : restored.find(textures[0]);
            saved != restored.end()) {
            if (blendingOf(fragment->material) == Blending::Opaque && saved->second != Blending::Opaque) {
                setBlending(fragment.edit().material, saved->second);
            }
            if (fragment->isNearestLod() && slot < baseline.looks.size()) {
                baseline.looks[slot].hash = hasher.hashOf(fragment->material);
            }
        }
        slot += fragment->isNearestLod() ? 1 : 0;
    }
    if (node.components.has<Baseline>()) {
        node.components.set(std::move(baseline));
    }
}

} // namespace

void adoptTextures(Level& level, Level& fresh, const NodeIds& linked, Report& report) {
    const QStringList partial = fresh.components.get<ImportLinks>().files.front().partialTextures;
    const auto isGone = [&](const LevelTexture& texture) {
        return texture.origin == LevelTexture::Origin::Missing || partial.contains(texture.ref.path.text);
    };
    const auto saved =
        std::ranges::any_of(*fresh.textures, isGone) ? savedLooks(level, linked) : std::map<QString, SavedLook>();
    std::vector<u32> indices;
    std::map<u32, Blending> restored;
    for (const LevelTexture& texture : *fresh.textures) {
        if (const auto look = isGone(texture) ? findLook(saved, stemOf(texture)) : saved.end(); look != saved.end()) {
            indices.push_back(look->second.texture);
            restored.emplace(look->second.texture, look->second.blending);
            report.add(Tr::tr("The level keeps its own copy of these textures: %1."), stemOf(texture));
        } else {
            indices.push_back(addTexture(level, texture));
        }
    }
    const NodeHasher hasher(restored.empty() ? Level() : level);
    for (const NodeId id : nodesOfKind(fresh, NodeKind::Mesh)) {
        remapTextures(fresh, id, [&](u32 index) { return index < indices.size() ? indices[index] : index; });
        if (!restored.empty()) {
            restoreLooks(fresh.edit(id), restored, hasher);
        }
    }
}

} // namespace psy
