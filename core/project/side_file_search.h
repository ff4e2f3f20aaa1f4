#pragma once

#include "core/level/level.h"

#include <QDateTime>

namespace psy {

class SideFileWriter;

/// Where the side file of a PLB lies, and where a save keeps the previous version of either.
QString sideFilePath(const QString& levelPath);
QString backupPath(const QString& path);
/// Where a save puts a file until the new PLB is in place.
QString pendingPath(const QString& path);
/// A free name for a side file that could not be read whole, and so must not be replaced.
QString keptPath(const QString& side);

struct StoredSideFile {
    /// A file that is not there has neither `json` nor `failure`. If it is the one that `writer` last wrote, `json` has
    /// only what `belongsTo` needs.
    explicit StoredSideFile(QString file, const SideFileWriter* writer = nullptr);

    QString path;
    /// Of its bytes.
    quint64 hash = 0;
    QJsonObject json;
    QString failure;
};

/// Finds the side file of a PLB: after a save that was killed, a rename or a copy, and through a symbolic link.
class SideFileSearch {
public:
    /// Reads those that have the level's name, which needs nothing of the PLB.
    explicit SideFileSearch(const QString& levelPath);

    /// The best of those, or empty.
    QJsonObject own(quint64 plbHash) const;
    /// `level` has just been made of the PLB.
    void applyTo(Level& level, quint64 plbHash, Notes& notes) const;

private:
    bool applyOther(Level& level, quint64 plbHash, bool onlyByHash, Notes& notes) const;

    QString m_folder, m_script;
    QDateTime m_savedAt;
    /// The side file, the pending one, and for a symbolic link the one beside the link.
    std::vector<StoredSideFile> m_own;
};

} // namespace psy
