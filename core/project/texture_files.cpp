#include "core/project/texture_files.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/level/texture_edits.h"
#include "core/texture/texture.h"

#include <QDir>
#include <map>

namespace psy {
namespace {

/// Whether a level in `folder` would find this texture in the very file that it was read from.
bool isFoundFrom(const QDir& folder, const LevelTexture& texture) {
    const QFileInfo source(texture.file);
    const QString relative = safeRelativePath(textureKey(texture.ref.path.text));
    const auto foundUnder = [&](const QString& base) {
        const auto found = findIgnoringCase(base, relative + '.' + source.suffix());
        return found && QFileInfo(*found) == source;
    };
    return foundUnder(folder.path()) ||
           (folder.dirName().compare("levels", Qt::CaseInsensitive) == 0 && foundUnder(folder.filePath("..")));
}

/// Returns false if another image is in the way.
bool storeTexture(const QDir& folder, const QString& relative, const QByteArray& dds) {
    if (const auto existing = findIgnoringCase(folder.path(), relative)) {
        return readFile(*existing) == dds;
    }
    writeFileAndFolders(folder.filePath(relative), dds);
    return true;
}

} // namespace

void saveTextures(const Level& level, plb::Scene& scene, const QString& levelPath, const Progress& progress) {
    const QDir folder = QFileInfo(levelPath).absoluteDir();
    const QString levelName = QFileInfo(levelPath).completeBaseName();
    std::vector<u8> waiting(scene.textures.size());
    parallelFor(waiting.size(), [&](std::size_t index) {
        const LevelTexture& texture = (*level.textures)[index];
        const bool isNew = texture.origin == LevelTexture::Origin::New;
        waiting[index] = isNew || (texture.origin == LevelTexture::Origin::File && !isFoundFrom(folder, texture));
        if (isNew) {
            scene.textures[index].path = ownTexturePath(levelName, texture.ref.path.text);
        }
    });
    for (quint64 round = 0; std::ranges::count(waiting, 1) > 0; ++round) {
        // Those that want the same file take turns.
        std::map<QString, std::vector<std::size_t>> byFile;
        for (std::size_t index = 0; index < waiting.size(); ++index) {
            if (waiting[index]) {
                byFile[safeRelativePath(textureKey(scene.textures[index].path.text)) + ".dds"].push_back(index);
            }
        }
        const std::vector<std::pair<QString, std::vector<std::size_t>>> files(byFile.begin(), byFile.end());
        const auto store = [&](std::size_t file) {
            for (const std::size_t index : files[file].second) {
                const LevelTexture& texture = (*level.textures)[index];
                const QByteArray dds = writeDds(texture.image->frames.front());
                waiting[index] = !storeTexture(folder, files[file].first, dds);
                if (waiting[index]) {
                    scene.textures[index].path = ownTexturePath(levelName, texture.ref.path.text).chopped(4) + '_' +
                                                 hashText(hashOf(dds, round)).right(8) + ".dds";
                }
            }
        };
        parallelFor(files.size(), store, round == 0 ? progress : progress.silent());
    }
}

} // namespace psy
