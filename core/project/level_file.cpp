#include "core/project/level_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/level/texture_edits.h"
#include "core/plb/serializer.h"
#include "core/project/side_file.h"
#include "core/texture/texture.h"

#include <QCryptographicHash>
#include <filesystem>
#include <future>

namespace psy {
namespace {

constexpr QLatin1StringView backupSuffix(".bak");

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
bool storeTexture(const QDir& folder, const QString& storedPath, const QByteArray& dds) {
    const QString relative = safeRelativePath(textureKey(storedPath)) + ".dds";
    if (const auto existing = findIgnoringCase(folder.path(), relative)) {
        return readFile(*existing) == dds;
    }
    writeFileAndFolders(folder.filePath(relative), dds);
    return true;
}

void saveTextures(const Level& level, plb::Scene& scene, const QFileInfo& file, const Progress& progress) {
    const QDir folder = file.absoluteDir();
    parallelFor(
        scene.textures.size(),
        [&](std::size_t index) {
            const LevelTexture& texture = (*level.textures)[index];
            const bool isNew = texture.origin == LevelTexture::Origin::New;
            if (!isNew && (texture.origin != LevelTexture::Origin::File || isFoundFrom(folder, texture))) {
                return;
            }
            plb::String& path = scene.textures[index].path;
            const QString ownPath = ownTexturePath(file.completeBaseName(), path.text);
            if (isNew) {
                path = ownPath;
            }
            const QByteArray dds = writeDds(texture.image->frames.front());
            for (int attempt = 0; !storeTexture(folder, path.text, dds); ++attempt) {
                const QByteArray hash =
                    QCryptographicHash::hash(dds + QByteArray::number(attempt), QCryptographicHash::Md5);
                path = ownPath.chopped(4) + '_' + hash.toHex().left(8) + ".dds";
            }
        },
        progress);
}

/// A hard link costs nothing, and keeps the old bytes since a save replaces the file instead of rewriting it.
void keepBackup(const QString& path) {
    const QString backup = backupPath(path);
    QFile::remove(backup);
    if (const QFileInfo file(path); file.exists()) {
        std::error_code failure;
        std::filesystem::create_hard_link(file.filesystemCanonicalFilePath(),
                                          QFileInfo(backup).filesystemAbsoluteFilePath(), failure);
        if (failure) {
            writeFile(backup, readFile(path));
        }
    }
}

/// Where a save puts the new side file until the new PLB is in place.
QString pendingPath(const QString& side) {
    return side + ".new";
}

/// Nothing if there is none. After a save that was killed, it is right for whichever PLB is there.
std::optional<QByteArray> readSideFile(const QString& side) {
    const auto read = [](const QString& path) {
        return QFileInfo::exists(path) ? std::optional(readFile(path, limits::sideFileBytes)) : std::nullopt;
    };
    const auto pending = read(pendingPath(side));
    return pending ? namingFile(pendingPath(side),
                                [&] { return mergeSideFiles(read(side).value_or(QByteArray()), *pending); })
                   : read(side);
}

/// Makes the pending side file the real one. With none pending, the level has no side file any more.
void adoptPendingSideFile(const QString& side) {
    const auto native = [](const QString& path) { return QFileInfo(path).filesystemAbsoluteFilePath(); };
    std::error_code failure;
    if (QFileInfo::exists(pendingPath(side))) {
        std::filesystem::rename(native(pendingPath(side)), native(side), failure);
    } else {
        std::filesystem::remove(native(side), failure);
    }
    if (failure) {
        throw Error(side, Tr::tr("It cannot be written: %1").arg(QString::fromLocal8Bit(failure.message())));
    }
}

void writeScene(const plb::Scene& scene, qsizetype size, const ByteSink& sink, const Progress& progress) {
    qsizetype written = 0;
    plb::write(scene, [&](QByteArrayView piece) {
        written += piece.size();
        if (piece.size() > 1000) {
            progress.report(static_cast<float>(written) / static_cast<float>(size));
        }
        sink(piece);
    });
}

} // namespace

QString sideFilePath(const QString& levelPath) {
    if (levelPath.endsWith(backupSuffix)) {
        return backupPath(sideFilePath(levelPath.chopped(backupSuffix.size())));
    }
    const QFileInfo file(levelPath);
    return file.dir().filePath(file.completeBaseName() + ".psyedit.json");
}

QString backupPath(const QString& path) {
    return path + backupSuffix;
}

Level readLevelFile(const QString& path, Notes& notes) {
    const QString side = sideFilePath(path);
    auto sideFile = std::async(std::launch::async, [&] {
        const auto bytes = readSideFile(side);
        return bytes ? namingFile(side, [&] { return parseSideFile(*bytes); }) : QJsonObject();
    });
    plb::Scene scene;
    viewFile(path, [&](QByteArrayView bytes, const ByteSink& doneWith) {
        scene = namingFile(path, [&] { return plb::read(bytes, doneWith); });
    });
    Level level = levelFromScene(std::move(scene));
    try {
        const QStringList unmatched = applySideFile(level, sideFile.get());
        if (!unmatched.isEmpty()) {
            notes.append(
                Error(
                    side,
                    Tr::tr(
                        "These objects were changed by another program, so their editor settings were not applied: %1")
                        .arg(unmatched.mid(0, 10).join(", ") + (unmatched.size() > 10 ? ", …" : "")))
                    .message());
        }
    } catch (const Error& error) {
        notes.append(Tr::tr("%1 The level is whole, but without its shape parameters, locks, links and level settings.")
                         .arg(error.message()));
    }
    return level;
}

void saveLevelFile(const Level& level, const QString& path, const SaveOptions& options, const Progress& progress) {
    const QFileInfo file(path);
    if (!file.absoluteDir().exists()) {
        throw Error(path, Tr::tr("Its folder does not exist."));
    }
    plb::Scene scene = sceneFromLevel(level);
    // Finds what cannot be stored before any file is touched.
    const qsizetype size = namingFile(path, [&] { return plb::storedSize(scene); });
    if (size > limits::fileBytes) {
        throw Error(path, Tr::tr("It is larger than the limit of %1 MB.").arg(limits::fileBytes >> 20));
    }
    saveTextures(level, scene, file, progress.part(0, 0.2F));

    const QString side = sideFilePath(path);
    if (QFileInfo::exists(pendingPath(side))) {
        writeFile(pendingPath(side), *readSideFile(side));
        adoptPendingSideFile(side);
    }
    if (options.backup && file.exists() && !isGamePath(path)) {
        keepBackup(side);
        keepBackup(path);
    }
    // The side file is made while the PLB is written, and is on disk before the PLB takes the old one's place.
    auto pending = std::async(std::launch::async, [&] {
        if (const QByteArray bytes = options.sideFile ? writeSideFile(level) : QByteArray(); !bytes.isEmpty()) {
            writeFile(pendingPath(side), bytes);
        }
    });
    try {
        writeFile(path, [&](const ByteSink& sink) {
            writeScene(scene, size, sink, progress.part(0.2F, 1));
            pending.get();
        });
    } catch (...) {
        pending = {};
        QFile::remove(pendingPath(side));
        throw;
    }
    if (options.sideFile) {
        adoptPendingSideFile(side);
    }
}

} // namespace psy
