#include "core/project/level_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/level/identity.h"
#include "core/level/scene_conversion.h"
#include "core/plb/serializer.h"
#include "core/project/side_file.h"
#include "core/project/texture_files.h"

namespace psy {
namespace {

quint64 hashOfFile(const QString& path) {
    quint64 hash = 0;
    viewFile(path, [&](QByteArrayView bytes, const ByteSink&) { hash = hashOf(bytes); });
    return hash;
}

/// Hashes each stretch of the file just before its memory is given back.
std::pair<plb::Scene, quint64> readAndHash(QByteArrayView bytes, const ByteSink& doneWith) {
    StreamHash hash;
    qsizetype hashed = 0;
    const auto passed = [&](QByteArrayView start) {
        hash.add(start.sliced(std::exchange(hashed, start.size())));
        if (doneWith) {
            doneWith(start);
        }
    };
    plb::Scene scene = plb::read(bytes, passed);
    hash.add(bytes.sliced(hashed));
    return {std::move(scene), hash.value()};
}

/// The side file without what is no edit: the camera, the identity that an export gives a level, and ids that were used
/// up by steps that were undone.
QByteArray editsIn(Level level, NodeId idLimit) {
    level.components.removeAll(&ComponentType::isViewState);
    level.components.remove<Identity>();
    level.reserveIds(idLimit);
    return writeSideFile(level, 0, {});
}

/// Renames `pending` if it is there. Otherwise there is to be no such file any more.
void adoptPending(const QString& path) {
    if (QFileInfo::exists(pendingPath(path))) {
        replaceFile(pendingPath(path), path);
    } else {
        removeFile(path);
    }
}

/// Everything new is first written under another name. Nothing that was there is touched until the PLB is in place.
class LevelSave {
public:
    LevelSave(Level level, const QString& path, const SaveOptions& options)
        : m_level(std::move(level)), m_path(path), m_side(sideFilePath(path)), m_options(options),
          m_scene(sceneFromLevel(m_level)) {}

    void run(const Progress& progress) {
        // Finds what cannot be stored before any file is touched.
        const qsizetype size = namingFile(m_path, [&] { return plb::storedSize(m_scene); });
        if (size > limits::fileBytes) {
            throw Error(m_path, Tr::tr("It is larger than the limit of %1 MB.").arg(limits::fileBytes >> 20));
        }
        checkWritable(m_path);
        saveTextures(m_level, m_scene, m_path, progress.part(0, 0.2F));
        if (m_options.clips) {
            saveClips(m_level, m_path, *m_options.clips, progress.silent());
        }
        finishKilledSave();
        try {
            writeFile(m_path, [&](const ByteSink& sink) {
                parallelFor(2, [&](std::size_t part) {
                    part == 0 ? writeScene(size, sink, progress.part(0.2F, 1)) : prepareOthers();
                });
                progress.report(1);
            });
        } catch (...) {
            for (const QString& path : {m_side, backupPath(m_path), backupPath(m_side)}) {
                QFile::remove(pendingPath(path));
            }
            throw;
        }
        if (m_keepsOldSide) {
            replaceFile(m_side, keptPath(m_side));
        }
        adoptPending(m_side);
        if (m_backsUp) {
            adoptPending(backupPath(m_path));
            adoptPending(backupPath(m_side));
        }
    }

private:
    void finishKilledSave() const {
        if (const StoredSideFile pending(pendingPath(m_side)); !pending.failure.isEmpty()) {
            replaceFile(pending.path, keptPath(m_side));
        } else if (!pending.json.isEmpty()) {
            const StoredSideFile side(m_side);
            const QJsonObject right = SideFileSearch(m_path).own(QFileInfo::exists(m_path) ? hashOfFile(m_path) : 0);
            if (right != side.json) {
                if (!side.failure.isEmpty()) {
                    replaceFile(m_side, keptPath(m_side));
                }
                writeFile(m_side, right == pending.json ? readFile(pending.path) : compactJson(right));
            }
            removeFile(pending.path);
        }
        removeFile(pendingPath(backupPath(m_path)));
        removeFile(pendingPath(backupPath(m_side)));
    }

    void writeScene(qsizetype size, const ByteSink& sink, const Progress& progress) const {
        qsizetype written = 0;
        plb::write(m_scene, [&](QByteArrayView piece) {
            written += piece.size();
            if (piece.size() > 1000) {
                progress.report(static_cast<float>(written) / static_cast<float>(size));
            }
            sink(piece);
        });
    }

    void prepareOthers() {
        StreamHash hash;
        qsizetype size = 0;
        plb::write(m_scene, [&](QByteArrayView piece) {
            hash.add(piece);
            size += piece.size();
        });
        const auto writer = m_options.writer ? m_options.writer : std::make_shared<SideFileWriter>();
        const StoredSideFile old(m_side, writer.get());
        const QByteArray bytes = m_options.sideFile
                                     ? writer->write(m_level, hash.value(), QFileInfo(realPath(m_path)).path())
                                     : QByteArray();
        if (bytes.size() > limits::sideFileBytes) {
            throw Error(m_side, Tr::tr("It is larger than the limit of %1 MB.").arg(limits::sideFileBytes >> 20));
        }
        if (!bytes.isEmpty()) {
            writeFile(pendingPath(m_side), bytes);
        }

        m_keepsOldSide = !old.failure.isEmpty() || (old.hash != 0 && old.hash == m_level.unappliedSideFile);
        // A file for the game that replaces a level would otherwise take its side file with it.
        const bool wanted = m_options.backup || (!m_options.sideFile && !old.json.isEmpty());
        const bool mayBeSame =
            QFileInfo(m_path).size() == size && (!old.json.contains("plb") || belongsTo(old.json, hash.value()));
        m_backsUp = wanted && QFileInfo::exists(m_path) && !(mayBeSame && isOnDisk(hash.value()));
        if (m_backsUp) {
            linkOrCopyFile(m_path, pendingPath(backupPath(m_path)));
            if (!old.json.isEmpty()) {
                linkOrCopyFile(m_side, pendingPath(backupPath(m_side)));
            }
        }
    }

    /// Whether the files hold this very version, so that the backup is still the one before it.
    bool isOnDisk(quint64 plbHash) const {
        if (hashOfFile(m_path) != plbHash) {
            return false;
        }
        Level stored = levelFromScene(m_scene);
        const Level saved = m_options.sideFile ? m_level : stored;
        applySideFile(stored, StoredSideFile(m_side).json, plbHash, QFileInfo(realPath(m_path)).path());
        const NodeId idLimit = std::max(stored.idLimit(), saved.idLimit());
        return editsIn(stored, idLimit) == editsIn(saved, idLimit);
    }

    Level m_level;
    const QString m_path, m_side;
    const SaveOptions m_options;
    plb::Scene m_scene;
    bool m_keepsOldSide = false;
    bool m_backsUp = false;
};

} // namespace

Level readLevelFile(const QString& path, Notes& notes) {
    std::optional<SideFileSearch> sideFiles;
    std::pair<plb::Scene, quint64> read;
    parallelFor(2, [&](std::size_t part) {
        if (part == 1) {
            sideFiles.emplace(path);
            return;
        }
        viewFile(path, [&](QByteArrayView bytes, const ByteSink& doneWith) {
            read = namingFile(path, [&] { return readAndHash(bytes, doneWith); });
        });
    });
    Level level = levelFromScene(std::move(read.first));
    sideFiles->applyTo(level, read.second, notes);
    return level;
}

void saveLevelFile(const Level& level, const QString& path, const SaveOptions& options, const Progress& progress) {
    if (!QFileInfo(path).absoluteDir().exists()) {
        throw Error(path, Tr::tr("Its folder does not exist."));
    }
    LevelSave(level, QFileInfo(path).isSymLink() ? realPath(path) : path, options).run(progress);
}

} // namespace psy
