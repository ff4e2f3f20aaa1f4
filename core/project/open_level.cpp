#include "core/project/open_level.h"

#include "core/animation/serializer.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/exchange/import.h"
#include "core/install/game_conventions.h"
#include "core/install/resources.h"
#include "core/level/queries.h"
#include "core/level/scene_conversion.h"
#include "core/project/level_file.h"
#include "core/project/saved_clips.h"

namespace psy {
namespace {

void noteMissingTextures(const Level& level, const Game* game, Notes& notes) {
    constexpr int mostNamed = 5;
    QStringList missing;
    for (const LevelTexture& texture : *level.textures) {
        if (!texture.image && !texture.ref.path.text.isEmpty()) {
            missing.append(texture.ref.path.text);
        }
    }
    const QString names = missing.mid(0, mostNamed).join(", ") + (missing.size() > mostNamed ? ", …" : "");
    if (!missing.isEmpty()) {
        notes.append((game ? Tr::tr("Textures found neither beside the level nor in the game (%1): %2")
                           : Tr::tr("Textures not found beside the level, and no game folder is set (%1): %2"))
                         .arg(QString::number(missing.size()), names));
    }
}

/// `packed` are the scenes that came with the level in its pack.
void findReferencedScenes(Level& level, Resources& resources, std::span<const PackScene> packed, Notes& notes,
                          const Progress& progress) {
    std::vector<Level> referenced;
    QSet<QString> seen;
    const std::vector<plb::String>& names = level[rootNode].as<plb::DomainBody>()->references;
    for (std::size_t index = 0; index < names.size(); ++index) {
        progress.report(static_cast<float>(index) / static_cast<float>(names.size()));
        const QString& name = names[index].text;
        if (seen.contains(sceneKey(name))) {
            continue;
        }
        seen.insert(sceneKey(name));
        try {
            if (index < packed.size()) {
                referenced.push_back(levelFromScene(packed[index].require(resources.pack()->path())));
                resources.findTextures(referenced.back(), notes);
            } else if (std::optional<Level> scene = resources.findScene(name, notes)) {
                referenced.push_back(std::move(*scene));
            } else {
                notes.append(Tr::tr("The referenced scene '%1' was not found.").arg(name));
            }
        } catch (const Error& error) {
            notes.append(error.message());
        }
    }
    if (!referenced.empty()) {
        level.referenced = std::move(referenced);
    }
}

Level completed(Level level, Resources& resources, std::span<const PackScene> packed, Notes& notes,
                const Progress& progress) {
    resources.findTextures(level, notes, progress.part(0.2F, 0.5F));
    noteMissingTextures(level, resources.game(), notes);
    findReferencedScenes(level, resources, packed, notes, progress.part(0.5F, 0.6F));
    level.conventions = levelConventions(level, editingConventions(resources.game(), progress.part(0.6F, 1)));
    for (std::size_t index = 0; index < level.referenced->size(); ++index) {
        Level& scene = level.referenced.edit()[index];
        scene.conventions = levelConventions(scene, level.conventions);
    }
    return level;
}

Level openPack(const QString& path, const Game* game, Notes& notes, const Progress& progress) {
    Resources resources(path, game);
    const PackIndex& index = resources.pack()->index();
    if (!index.problem.isEmpty()) {
        throw Error(path, index.problem);
    }
    const std::vector<PackScene> scenes = resources.pack()->levelScenes();
    if (scenes.empty()) {
        throw Error(path, Tr::tr("This pack holds textures and models, but no level. Browse it in the Game panel, or "
                                 "unpack it with \"psyedit-cli extract\"."));
    }
    return completed(levelFromScene(scenes.front().require(path)), resources, std::span(scenes).subspan(1), notes,
                     progress);
}

} // namespace

bool isPlbPath(const QString& path) {
    return path.endsWith(".plb", Qt::CaseInsensitive) || path.endsWith(".plb.bak", Qt::CaseInsensitive);
}

bool isModelPath(const QString& path) {
    return !isPlbPath(path) && !isPackPath(path);
}

Level openLevel(const QString& path, const Game* game, Notes& notes, const Progress& progress) {
    if (isPackPath(path)) {
        return openPack(path, game, notes, progress);
    }
    if (animationFormatOf(path) || isPackagePath(path)) {
        throw Error(path, Tr::tr("This file holds animations, and no level or model. Select something with a skeleton "
                                 "to find its clips in the Animation panel."));
    }
    if (isModelPath(path)) {
        const Conventions conventions = editingConventions(game, progress.part(0, 0.1F));
        Level level =
            importModel(path, {.conventions = conventions, .clips = {game}}, notes, progress.part(0.1F, 0.95F));
        Resources(path, game).findTextures(level, notes, progress.part(0.95F, 1));
        return level;
    }
    Level level = readLevelFile(path, notes);
    const bool isLink = QFileInfo(path).isSymLink();
    if (isLink) {
        Resources(path, nullptr).findTextures(level, notes);
    }
    adoptClips(level, realPath(path));
    Resources resources(isLink ? realPath(path) : path, game);
    return completed(std::move(level), resources, {}, notes, progress);
}

Level openPackScene(const QString& packPath, const PackScene& scene, const Game* game, Notes& notes,
                    const Progress& progress) {
    Resources resources(packPath, game);
    return completed(levelFromScene(scene.require(packPath)), resources, {}, notes, progress);
}

void findTextures(Level& level, const QString& levelFolder, const Game* game) {
    Resources resources(levelFolder, game);
    Notes unreadable;
    resources.findTextures(level, unreadable);
    for (std::size_t index = 0; index < level.referenced->size(); ++index) {
        Level scene = (*level.referenced)[index];
        resources.findTextures(scene, unreadable);
        if (scene.textures != (*level.referenced)[index].textures) {
            level.referenced.edit()[index] = std::move(scene);
        }
    }
}

} // namespace psy
