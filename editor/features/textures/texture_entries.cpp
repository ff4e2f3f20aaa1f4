#include "editor/features/textures/texture_entries.h"

#include "core/author/image_proportions.h"
#include "core/author/material_edits.h"
#include "core/level/texture_edits.h"
#include "core/texture/texture.h"

#include <QDir>
#include <map>

namespace psy {
namespace {

/// The sample level's, which give any level something to start with.
const std::vector<TextureEntry>& starterEntries() {
    static const std::vector<TextureEntry> starters = [] {
        std::vector<TextureEntry> all;
        for (const QFileInfo& file :
             QDir(":/sample/textures/leveltextures/sample").entryInfoList(QDir::Files, QDir::Name)) {
            Level holder;
            addImageFile(holder, file.filePath());
            all.push_back({file.filePath(),
                           {TextureChoice::Kind::File, file.filePath()},
                           file.baseName(),
                           searchKey(file.baseName()),
                           holder.textures->front().image});
        }
        return all;
    }();
    return starters;
}

/// An address alone could be that of an image which has gone, so each image that is seen gets a number.
QString identityOf(const std::shared_ptr<const Texture>& image) {
    static std::map<std::weak_ptr<const Texture>, quint64, std::owner_less<>> numbers;
    static quint64 next = 0;
    if (!numbers.contains(image)) {
        if (++next % 1024 == 0) {
            std::erase_if(numbers, [](const auto& entry) { return entry.first.expired(); });
        }
        numbers.emplace(image, next);
    }
    return QString::number(numbers.find(image)->second);
}

} // namespace

std::vector<TextureEntry> levelTextureEntries(const Level& level) {
    std::vector<TextureEntry> entries = starterEntries();
    const auto starterCount = std::ssize(entries);
    const std::vector<int> uses = textureUseCounts(level);
    for (u32 index = 0; index < uses.size(); ++index) {
        const LevelTexture& texture = (*level.textures)[index];
        const QString& path = texture.ref.path.text;
        const TextureChoice choice{TextureChoice::Kind::Level, path, {}, index};
        const auto isIt = [&](const TextureEntry& starter) {
            return starter.choice.kind == TextureChoice::Kind::File && texture.image &&
                   texture.image->frames == starter.image->frames;
        };
        const auto starters = std::span(entries).first(starterCount);
        if (const auto starter = std::ranges::find_if(starters, isIt); starter != starters.end()) {
            starter->choice = choice;
            starter->uses = uses[index];
        } else {
            const bool isOwn =
                texture.origin == LevelTexture::Origin::New || texture.origin == LevelTexture::Origin::File;
            entries.push_back({texture.image ? identityOf(texture.image) : path,
                               choice,
                               textureStem(path),
                               searchKey(isOwn ? textureStem(path) : textureKey(path)),
                               texture.image,
                               {},
                               uses[index],
                               proportionsOf(level, index)});
        }
    }
    return entries;
}

std::vector<TextureEntry> gameTextureEntries(const Game& game, const Progress& progress) {
    std::map<std::pair<QString, QString>, TextureEntry> byName;
    for (const auto& pack : game.packs(progress)) {
        for (const PackAsset& asset : assetsOf(pack)) {
            const QString path = asset.name();
            if (asset.kind == PackAsset::Kind::Texture && asset.texture().problem.isEmpty() && !path.isEmpty()) {
                const TextureChoice choice{TextureChoice::Kind::Game, path, pack->path()};
                byName.try_emplace(
                    {textureStem(path), textureKey(path)},
                    TextureEntry{
                        pack->path() + '/' + path, choice, textureStem(path), searchKey(textureKey(path)), {}, asset});
            }
        }
    }
    std::vector<TextureEntry> entries;
    entries.reserve(byName.size());
    for (auto& [name, entry] : byName) {
        entries.push_back(std::move(entry));
    }
    return entries;
}

QString sizeText(const Texture& texture) {
    return QString("%1 × %2").arg(texture.frames.front().width).arg(texture.frames.front().height);
}

} // namespace psy
