#pragma once

#include "core/level/level.h"
#include "core/project/record_keys.h"

/// NAME.psyedit.json: node ids, components, editor-only nodes and the order of the hierarchy. docs/formats.md has its
/// layout. `plbHash` is the `hashOf` the whole PLB, and `folder` is the level's, or empty to keep paths absolute.
namespace psy {

inline constexpr int sideFileVersion = 2;

/// Remembers what it last wrote, so that writing a level again costs little more than what has changed in it.
class SideFileWriter {
public:
    /// Empty if the PLB alone gives the same level.
    QByteArray write(const Level& level, quint64 plbHash, const QString& folder);
    /// The `hashOf` what it last wrote, which therefore need not be read again, and the `plbHash` in that.
    std::pair<quint64, quint64> lastHashes() const { return m_hashes; }

private:
    struct Entry {
        RecordKey key;
        QByteArray line;
    };
    /// By node id.
    std::vector<Entry> entriesFor(const Level& level, const NodeIds& ids, const QString& folder) const;

    Level m_level;
    QString m_folder;
    std::vector<Entry> m_entries;
    std::pair<quint64, quint64> m_hashes;
};

inline QByteArray writeSideFile(const Level& level, quint64 plbHash, const QString& folder) {
    return SideFileWriter().write(level, plbHash, folder);
}

/// As it is stored, in any version that can be read. Throws if the bytes are no such side file.
QJsonObject parseSideFile(const QByteArray& bytes);
bool belongsTo(const QJsonObject& sideFile, quint64 plbHash);

/// For a level that was just made of its PLB. Returns a sentence for each kind of thing that could not be applied.
/// An empty object stands for no side file.
QStringList applySideFile(Level& level, const QJsonObject& sideFile, quint64 plbHash, const QString& folder);

} // namespace psy
