#include "core/project/side_file_search.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/level/migration.h"
#include "core/logic/own_script.h"
#include "core/project/side_file.h"

#include <QDateTime>
#include <QJsonArray>

namespace psy {
namespace {

constexpr QLatin1StringView backupSuffix(".bak");
constexpr QLatin1StringView sideSuffix(".psyedit.json");

QString sideFileBeside(const QString& levelPath) {
    if (levelPath.endsWith(backupSuffix, Qt::CaseInsensitive)) {
        return backupPath(sideFileBeside(levelPath.chopped(backupSuffix.size())));
    }
    const QFileInfo file(levelPath);
    return file.dir().filePath(file.completeBaseName() + sideSuffix);
}

/// The hash stands at the start, so a folder of large side files is quickly looked through.
bool mentions(const QString& side, quint64 plbHash) {
    constexpr qint64 headBytes = 256;
    QFile file(side);
    return file.open(QIODevice::ReadOnly) && file.read(headBytes).contains(hashText(plbHash).toLatin1());
}

bool isOrphan(const QFileInfo& side) {
    return side.fileName().endsWith(sideSuffix, Qt::CaseInsensitive) &&
           !findIgnoringCase(side.path(), side.fileName().chopped(sideSuffix.size()) + ".plb");
}

/// `script` is where the level that now has this side file looks for its script.
Notes noteOfScriptLeft(const QFileInfo& side, const QString& script) {
    const QString name = side.fileName().first(side.fileName().lastIndexOf(sideSuffix, -1, Qt::CaseInsensitive));
    const QFileInfo left(ownScriptPath(side.dir().filePath(name + ".plb")));
    if (!left.exists() || QFileInfo::exists(script)) {
        return {};
    }
    return {Tr::tr("Its Lua is still in %1. Rename or copy that file to %2, or the level runs without it.")
                .arg(left.fileName(), QFileInfo(script).fileName())};
}

} // namespace

QString sideFilePath(const QString& levelPath) {
    return sideFileBeside(QFileInfo(levelPath).isSymLink() ? realPath(levelPath) : levelPath);
}

QString backupPath(const QString& path) {
    return (QFileInfo(path).isSymLink() ? realPath(path) : path) + backupSuffix;
}

QString pendingPath(const QString& path) {
    return path + ".new";
}

QString keptPath(const QString& side) {
    QString kept = side + ".kept";
    for (int number = 2; QFileInfo::exists(kept); ++number) {
        kept = side + ".kept" + QString::number(number);
    }
    return kept;
}

StoredSideFile::StoredSideFile(QString file, const SideFileWriter* writer) : path(std::move(file)) {
    try {
        if (QFileInfo::exists(path)) {
            const QByteArray bytes = readFile(path, limits::sideFileBytes);
            hash = hashOf(bytes);
            json = writer && writer->lastHashes().first == hash
                       ? QJsonObject{{"plb", hashText(writer->lastHashes().second)}}
                       : namingFile(path, [&] { return parseSideFile(bytes); });
        }
    } catch (const Error& error) {
        failure = error.message();
    }
}

SideFileSearch::SideFileSearch(const QString& levelPath)
    : m_folder(QFileInfo(realPath(levelPath)).path()), m_script(ownScriptPath(levelPath)),
      m_savedAt(QFileInfo(levelPath).lastModified()) {
    const QString side = sideFilePath(levelPath);
    m_own.emplace_back(side);
    m_own.emplace_back(pendingPath(side));
    if (QFileInfo(levelPath).isSymLink()) {
        m_own.emplace_back(sideFileBeside(levelPath));
    }
}

QJsonObject SideFileSearch::own(quint64 plbHash) const {
    const QJsonObject& side = m_own[0].json;
    const QJsonObject& pending = m_own[1].json;
    if (belongsTo(pending, plbHash)) {
        return pending;
    }
    if (side.contains("plb")) {
        return side;
    }
    if (QJsonObject both = migration::afterKilledSave(side, pending); !both.isEmpty()) {
        return both;
    }
    return m_own.size() > 2 && !m_own[2].json.isEmpty() ? m_own[2].json : side;
}

void SideFileSearch::applyTo(Level& level, quint64 plbHash, Notes& notes) const {
    const StoredSideFile& side = m_own[0];
    const QJsonObject json = own(plbHash);
    const QString keeping = Tr::tr("Saving will keep that file as %1.").arg(QFileInfo(keptPath(side.path)).fileName());
    if (!side.failure.isEmpty() && json.isEmpty()) {
        notes.append(Tr::tr("%1 The level is whole, but without its shape parameters, locks, links and level settings.")
                         .arg(side.failure) +
                     ' ' + keeping);
    }
    // One that names another PLB may have been left behind by a swap of names.
    const bool isDoubtful = json.isEmpty() ? side.failure.isEmpty() : json.contains("plb") && !belongsTo(json, plbHash);
    if (isDoubtful && !side.path.endsWith(backupSuffix) && applyOther(level, plbHash, !json.isEmpty(), notes)) {
        level.unappliedSideFile = side.hash;
    } else if (const QStringList problems = applySideFile(level, json, plbHash, m_folder); !problems.isEmpty()) {
        notes.append(Error(side.path, problems.join('\n')).message() + '\n' + keeping);
        level.unappliedSideFile = side.hash;
    }
}

bool SideFileSearch::applyOther(Level& level, quint64 plbHash, bool onlyByHash, Notes& notes) const {
    // That of a renamed level comes before that of one which has the same bytes.
    QFileInfoList files = QDir(m_folder).entryInfoList({'*' + sideSuffix + '*'}, QDir::Files);
    const auto others = std::ranges::stable_partition(files, isOrphan);
    for (auto file = files.begin(); file != files.end(); ++file) {
        const bool isMentioned = mentions(file->filePath(), plbHash);
        // What a save has set aside under the level's own name belongs to an earlier version of it.
        if (file->fileName().startsWith(QFileInfo(m_own[0].path).fileName()) ||
            (!isMentioned && (onlyByHash || file >= others.begin()))) {
            continue;
        }
        const QJsonObject json = StoredSideFile(file->filePath()).json;
        // With no hash to go by, every entry has to match. With no entries either, one save must have written both.
        const bool byRecord =
            !json.isEmpty() && !json.contains("plb") &&
            (!json["nodes"].toArray().isEmpty() || std::abs(file->lastModified().secsTo(m_savedAt)) <= 2);
        if (!byRecord && !belongsTo(json, plbHash)) {
            continue;
        }
        Level tried = level;
        const QStringList problems = applySideFile(tried, json, plbHash, m_folder);
        if (!byRecord || problems.isEmpty()) {
            level = std::move(tried);
            notes << Tr::tr("This level was renamed or copied. Its light, shapes and settings were found in %1.")
                         .arg(file->fileName())
                  << problems << noteOfScriptLeft(*file, m_script);
            return true;
        }
    }
    return false;
}

} // namespace psy
