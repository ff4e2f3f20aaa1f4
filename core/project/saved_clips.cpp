#include "core/project/saved_clips.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/install/resources.h"
#include "core/level/own_clips.h"
#include "core/logic/script/clip_uses.h"

namespace psy {
namespace {

QString clipStem(const QString& path) {
    return path.chopped(QFileInfo(path).suffix().size());
}

/// Files of any letter case, with each folder listed once.
class ClipPlaces {
public:
    explicit ClipPlaces(const QString& levelPath) : m_folder(QFileInfo(realPath(levelPath)).path()) {}

    /// It need not exist.
    QString fileAt(const QString& relativePath) {
        QString path = m_folder;
        for (const QString& part : safeRelativePath(relativePath).split('/')) {
            const QString name = namesIn(path).value(keyOf(part), part);
            namesIn(path).insert(keyOf(part), name);
            path = QDir(path).filePath(name);
        }
        return path;
    }

    /// Whether a level that is opened here looks in the file's folder, or one above it.
    bool reaches(const QString& file) const {
        const bool isInMod = QDir(m_folder).dirName().compare("levels", Qt::CaseInsensitive) == 0;
        const QString relative = QDir(m_folder).relativeFilePath(realPath(file));
        return relative.startsWith("anims/", Qt::CaseInsensitive) ||
               (isInMod && relative.startsWith("../anims/", Qt::CaseInsensitive));
    }

private:
    static QString keyOf(const QString& name) { return name.normalized(QString::NormalizationForm_C).toLower(); }

    QHash<QString, QString>& namesIn(const QString& folder) {
        const auto [listing, isNew] = m_listings.try_emplace(folder);
        for (const QString& name : isNew ? QDir(folder).entryList(QDir::AllEntries | QDir::Hidden) : QStringList()) {
            listing->second.insert(keyOf(name), name);
        }
        return listing->second;
    }

    QString m_folder;
    std::map<QString, QHash<QString, QString>> m_listings;
};

/// Nothing that is there is lost: each version that differs gets a name of its own.
void keepClipBackup(const QString& file) {
    const QByteArray bytes = readFile(file);
    QString backup = file + ".bak";
    for (int number = 2; QFileInfo::exists(backup) && readFile(backup) != bytes; ++number) {
        backup = file + '.' + QString::number(number) + ".bak";
    }
    writeFile(backup, bytes);
}

class ClipSaver {
public:
    ClipSaver(const QString& levelPath, ClipInTheWay inTheWay) : m_places(levelPath), m_inTheWay(inTheWay) {}

    void save(OwnClip& clip) {
        const bool liesHere = !clip.file.path.isEmpty() && m_places.reaches(clip.file.path);
        const ClipFiles files = liesHere && !clip.isHeld() ? ClipFiles() : clip.bytes();
        if (files.isEmpty()) {
            return;
        }
        const QString extension = files.jan.isEmpty() ? "pba" : "jan";
        const QString stem = clipStem(tidyClipPath(clip.path));
        QString file = liesHere ? clipStem(clip.file.path) + extension : m_places.fileAt(stem + extension);
        for (int round = 0; !store(clip, files, file); ++round) {
            file = m_places.fileAt(stem.chopped(1) + '_' + clipHash(files).right(8) + QString(round, '_') + '.' +
                                   extension);
        }
        clip.file = {file};
        clip.held = {};
    }

private:
    /// False if another clip stays in the way.
    bool store(const OwnClip& clip, const ClipFiles& files, const QString& file) const {
        const auto pathOf = [&](const char* extension) {
            return clipPartBeside(file, extension).value_or(clipStem(file) + extension);
        };
        const auto read = [&](const char* extension) {
            return QFileInfo::exists(pathOf(extension)) ? readFile(pathOf(extension)) : QByteArray();
        };
        const ClipFiles there{read("jan"), read("pba")};
        const bool isOurs =
            there.isEmpty() || clipHash(there) == clipHash(files) || clip.versions.contains(clipHash(there));
        if (!isOurs && m_inTheWay == ClipInTheWay::Stays) {
            return false;
        }
        const auto put = [&](const char* extension, const QByteArray& old, const QByteArray& bytes) {
            if (!isOurs && !old.isEmpty() && old != bytes) {
                keepClipBackup(pathOf(extension));
            }
            if (old != bytes) {
                bytes.isEmpty() ? removeFile(pathOf(extension)) : writeFileAndFolders(pathOf(extension), bytes);
            }
        };
        put("jan", there.jan, files.jan);
        put("pba", there.pba, files.pba);
        if (read("eve").isEmpty()) {
            put("eve", {}, files.eve);
        }
        return true;
    }

    ClipPlaces m_places;
    ClipInTheWay m_inTheWay;
};

/// A PBA that has a JAN is part of that clip.
std::vector<OwnClip> clipsInFolderOf(const QString& levelPath) {
    const QString folder = clipFolderOf(levelPath);
    const QString found = ClipPlaces(levelPath).fileAt(folder);
    std::vector<OwnClip> clips;
    for (const QFileInfo& file : QDir(found).entryInfoList({"*.jan", "*.pba"}, QDir::Files, QDir::Name)) {
        if (file.suffix().toLower() == "jan" || !clipPartBeside(file.filePath(), "jan")) {
            clips.push_back({.path = storableName(folder + file.fileName()), .file = {file.filePath()}});
        }
    }
    return clips;
}

void setOwnClips(Level& level, OwnClips clips) {
    if (clips.list.empty()) {
        level.components.remove<OwnClips>();
    } else if (clips != ownClips(level)) {
        level.components.set(std::move(clips));
    }
}

} // namespace

QString clipFolderOf(const QString& levelPath) {
    const QFileInfo file(levelPath.endsWith(".plb.bak", Qt::CaseInsensitive) ? levelPath.chopped(4) : levelPath);
    return safeRelativePath("Anims/" + file.completeBaseName().replace('\\', '_')) + '/';
}

void adoptClips(Level& level, const QString& levelPath) {
    std::vector<OwnClip> found = clipsInFolderOf(levelPath);
    Resources resources(levelPath, nullptr);
    for (const ClipUse& use : clipUses(level)) {
        if (const auto located = resources.locate(use.path); located && located->origin == Resources::Origin::Own) {
            found.push_back({.path = storableName(use.path), .file = {realPath(located->file.file)}});
        }
    }
    OwnClips clips = ownClips(level);
    std::erase_if(clips.list, [](const OwnClip& clip) { return !clip.isHeld() && !QFileInfo::exists(clip.file.path); });
    QSet<QString> known;
    const auto isNew = [&](const OwnClip& clip) {
        const bool isKnown = known.contains(clipKey(clip.path)) || known.contains(clip.file.path);
        known << clipKey(clip.path) << clip.file.path;
        return !isKnown;
    };
    std::ranges::for_each(clips.list, isNew);
    std::ranges::copy_if(found, std::back_inserter(clips.list), isNew);
    setOwnClips(level, std::move(clips));
}

void saveClips(Level& level, const QString& levelPath, ClipInTheWay inTheWay, const Progress& progress) {
    OwnClips clips = ownClips(level);
    if (clips.list.empty()) {
        return;
    }
    ClipSaver saver(levelPath, inTheWay);
    float done = 0;
    for (OwnClip& clip : clips.list) {
        progress.report(done++ / static_cast<float>(clips.list.size()));
        saver.save(clip);
    }
    // Opening finds these again, and a level that needs no side file is to get none.
    QSet<std::pair<QString, QString>> plain;
    for (const OwnClip& clip : clipsInFolderOf(levelPath)) {
        plain.insert({clip.path, clip.file.path});
    }
    std::erase_if(clips.list, [&](const OwnClip& clip) {
        return clip.source.path.isEmpty() && plain.contains({clip.path, clip.file.path});
    });
    setOwnClips(level, std::move(clips));
}

} // namespace psy
