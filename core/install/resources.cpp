#include "core/install/resources.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/level/scene_conversion.h"
#include "core/level/texture_edits.h"
#include "core/plb/serializer.h"

#include <map>

namespace psy {
namespace {

plb::Scene readSceneFile(const FilePart& file) {
    const QByteArray bytes = file.read();
    return namingFile(file.name(), [&] { return plb::read(bytes); });
}

} // namespace

struct Resources::TextureSource {
    LevelTexture::Origin origin;
    QString file;
    const Pack* pack = nullptr;
    const PackTexture* entry = nullptr;
    const FilePart* packaged = nullptr;

    Texture read() const {
        if (pack) {
            return pack->texture(*entry);
        }
        const FilePart part = packaged ? *packaged : FilePart{file};
        const QByteArray bytes = part.read();
        return namingFile(part.name(),
                          [&] { return bytes.startsWith("DDS ") ? readDds(bytes) : textureFromImageFile(bytes); });
    }
};

Resources::Resources(const QString& path, const Game* game) : m_isPacked(isPackPath(path)) {
    const QFileInfo place(path);
    if (game) {
        m_game = *game;
    } else if (m_isPacked && installRoot(path)) {
        m_game.emplace(path);
    }
    const QDir folder(place.isDir() ? place.absoluteFilePath() : place.absolutePath());
    if (!path.isEmpty() && !m_isPacked) {
        m_ownFolders.append(folder.path());
        if (folder.dirName().compare("levels", Qt::CaseInsensitive) == 0) {
            m_ownFolders.append(QDir::cleanPath(folder.filePath("..")));
        }
    }
    std::optional<QString> common;
    if (m_isPacked) {
        m_packs.push_back(std::make_shared<const Pack>(path));
        common = findIgnoringCase(folder.path(), "common.ppf");
    }
    if (m_game) {
        m_assetFolders = m_game->assetFolders();
        m_modFolders = m_game->modFolders();
        common = common ? common : m_game->packPath("common");
    }
    try {
        if (common) {
            m_packs.push_back(m_game ? m_game->pack(*common) : std::make_shared<const Pack>(*common));
        }
    } catch (const Error&) { // The level still opens, and what it needed from there is reported as missing.
        return;
    }
}

std::optional<QString> Resources::findFile(const QStringList& folders, const QString& key, const QStringList& endings) {
    const QString relative = safeRelativePath(key).normalized(QString::NormalizationForm_C);
    const QString subfolder = relative.section('/', 0, -2);
    for (const QString& folder : folders) {
        auto listing = m_listings.find(folder + '/' + subfolder);
        if (listing == m_listings.end()) {
            listing = m_listings.insert(folder + '/' + subfolder, {});
            if (const auto found = findIgnoringCase(folder, subfolder)) {
                for (const QString& name : QDir(*found).entryList(QDir::Files)) {
                    listing->insert(name.normalized(QString::NormalizationForm_C).toLower(),
                                    QDir(*found).filePath(name));
                }
            }
        }
        for (const QString& ending : endings) {
            if (const auto file = listing->find(relative.section('/', -1) + ending); file != listing->end()) {
                return *file;
            }
        }
    }
    return {};
}

const FilePart* Resources::findInPackage(const QString& storedPath) const {
    const Package* package = m_game ? m_game->package() : nullptr;
    return package ? package->find(storedPath) : nullptr;
}

std::optional<Resources::TextureSource> Resources::locateTexture(const QString& storedPath) {
    const QStringList endings{".dds", ".tga", ".png", ""};
    const QString key = textureKey(storedPath);
    if (const auto file = findFile(m_ownFolders, key, endings)) {
        return TextureSource{isGamePath(*file) ? LevelTexture::Origin::Game : LevelTexture::Origin::File, *file};
    }
    for (const auto& pack : m_packs) {
        if (const PackTexture* entry = pack->findTexture(storedPath)) {
            return TextureSource{LevelTexture::Origin::Game, {}, pack.get(), entry};
        }
    }
    if (const auto file = findFile(m_assetFolders, key, endings)) {
        return TextureSource{LevelTexture::Origin::Game, *file};
    }
    if (const auto file = findFile(m_modFolders, key, endings)) {
        return TextureSource{LevelTexture::Origin::File, *file};
    }
    if (const FilePart* packaged = findInPackage(key + ".dds")) {
        return TextureSource{.origin = LevelTexture::Origin::Game, .packaged = packaged};
    }
    return {};
}

void Resources::adoptPacksWith(const QStringList& storedPaths, const Progress& progress) {
    std::multimap<qsizetype, std::shared_ptr<const Pack>, std::greater<>> byHits;
    for (const auto& pack : m_game && !storedPaths.isEmpty() ? m_game->packs(progress) : decltype(m_packs)()) {
        const auto hits =
            std::ranges::count_if(storedPaths, [&](const QString& path) { return pack->findTexture(path) != nullptr; });
        if (hits > 0) {
            byHits.emplace(hits, pack);
        }
    }
    for (const auto& [hits, pack] : byHits) {
        m_packs.push_back(pack);
    }
}

void Resources::findTextures(Level& level, Notes& notes, const Progress& progress) {
    QStringList wanted;
    QStringList elsewhere;
    for (const LevelTexture& texture : *level.textures) {
        const QString& path = texture.ref.path.text;
        if (!texture.image && !path.isEmpty() && !m_textures.contains(textureKey(path))) {
            m_textures.insert(textureKey(path), {});
            wanted.append(path);
            if (const auto source = locateTexture(path); !source) {
                elsewhere.append(path);
            }
        }
    }
    adoptPacksWith(elsewhere, progress.part(0, 0.5F));

    std::vector<std::optional<TextureSource>> sources;
    for (const QString& path : wanted) {
        sources.push_back(locateTexture(path));
    }
    std::vector<LevelTexture> found(sources.size());
    std::vector<QString> failures(sources.size());
    parallelFor(
        sources.size(),
        [&](std::size_t index) {
            try {
                if (const auto& source = sources[index]) {
                    found[index] = {{}, source->origin, std::make_shared<Texture>(source->read()), source->file};
                }
            } catch (const Error& error) {
                failures[index] = error.message();
            }
        },
        progress.part(0.5F, 1));
    for (int index = 0; index < wanted.size(); ++index) {
        m_textures.insert(textureKey(wanted[index]), found[index]);
        if (!failures[index].isEmpty()) {
            notes.append(failures[index]);
        }
    }
    for (std::size_t index = 0; index < level.textures->size(); ++index) {
        const LevelTexture& held = (*level.textures)[index];
        if (LevelTexture texture = m_textures.value(textureKey(held.ref.path.text)); !held.image && texture.image) {
            texture.ref = held.ref;
            level.textures.edit()[index] = std::move(texture);
        }
    }
}

std::optional<QString> Resources::findOwnScene(const QString& storedPath) {
    const QString key = sceneKey(storedPath);
    auto file = findFile(m_ownFolders, key, {".plb"});
    // A level that is not yet in a mod has its props beside it, with no Levels folder around them.
    if (!file && key.startsWith("levels/")) {
        file = findFile(m_ownFolders, key.section('/', 1), {".plb"});
    }
    return file && !isGamePath(*file) ? file : std::nullopt;
}

bool Resources::gameHasScene(const QString& storedPath) {
    return m_game &&
           (findFile(m_assetFolders, sceneKey(storedPath), {".plb"}) || findInPackage(sceneKey(storedPath) + ".plb") ||
            std::ranges::any_of(m_game->packs(),
                                [&](const auto& pack) { return pack->findModel(storedPath) != nullptr; }));
}

std::optional<plb::Scene> Resources::locateScene(const QString& storedPath) {
    const QString key = sceneKey(storedPath);
    if (const auto file = findOwnScene(storedPath)) {
        return readSceneFile({*file});
    }
    const auto modelIn = [&](const decltype(m_packs)& packs) -> std::optional<plb::Scene> {
        const auto pack =
            std::ranges::find_if(packs, [&](const auto& one) { return one->findModel(storedPath) != nullptr; });
        if (pack == packs.end()) {
            return {};
        }
        return (*pack)->model(*(*pack)->findModel(storedPath)).require((*pack)->path());
    };
    if (auto scene = modelIn(m_packs)) {
        return scene;
    }
    if (const auto file = findFile(m_assetFolders + m_modFolders, key, {".plb"})) {
        return readSceneFile({*file});
    }
    if (const FilePart* packaged = findInPackage(key + ".plb")) {
        return readSceneFile(*packaged);
    }
    if (auto scene = m_game ? modelIn(m_game->packs()) : std::nullopt) {
        return scene;
    }
    // A game level that was saved as a PLB refers to scenes in the tail of the pack that has its textures.
    const auto [pack, scene] = locateInTails(storedPath);
    return pack ? std::optional(scene->require(pack->path())) : std::nullopt;
}

std::pair<const Pack*, const PackScene*> Resources::locateInTails(const QString& storedPath) {
    for (const auto& pack : m_packs) {
        if (!m_tails.contains(pack.get())) {
            std::vector<PackScene>& tail = m_tails[pack.get()] = pack->levelScenes();
            std::erase_if(tail, [](const PackScene& scene) { return scene.kind == PackScene::Kind::Level; });
        }
        for (const PackScene& scene : m_tails[pack.get()]) {
            if (sceneKey(scene.name) == sceneKey(storedPath)) {
                return {pack.get(), &scene};
            }
        }
    }
    return {};
}

std::optional<PackScene> Resources::findInPackOf(const Level& level, const QString& storedPath) {
    if (!locateInTails(storedPath).first) {
        QStringList elsewhere;
        for (const LevelTexture& texture : *level.textures) {
            const QString& path = texture.ref.path.text;
            if (std::ranges::none_of(m_packs, [&](const auto& pack) { return pack->findTexture(path) != nullptr; })) {
                elsewhere.append(path);
            }
        }
        adoptPacksWith(elsewhere, {});
    }
    const PackScene* scene = locateInTails(storedPath).second;
    return scene ? std::optional(*scene) : std::nullopt;
}

std::optional<Level> Resources::findScene(const QString& storedPath, Notes& notes) {
    std::optional<plb::Scene> scene = locateScene(storedPath);
    if (!scene) {
        return {};
    }
    Level level = levelFromScene(std::move(*scene));
    // A prop that was saved on its own has its textures beside it.
    if (const auto file = findOwnScene(storedPath); file && !m_ownFolders.contains(QFileInfo(*file).path())) {
        m_ownFolders.append(QFileInfo(*file).path());
    }
    findTextures(level, notes);
    return level;
}

} // namespace psy
