#pragma once

#include "core/install/file_part.h"

#include <QHash>
#include <vector>

namespace psy {

/// PsychonautsData2.pkg, which holds most of what is not in a level's pack, and every animation. Only its index is kept
/// in memory, and it may be used on any thread.
class Package {
public:
    static constexpr const char* usualName = "PsychonautsData2.pkg";

    /// Throws an Error that names the file.
    explicit Package(const QString& path);

    const QString& path() const { return m_path; }
    const std::vector<FilePart>& files() const { return m_files; }
    /// Whatever the letter case and slashes. Null if it has no such file.
    const FilePart* find(const QString& storedPath) const;

private:
    QString m_path;
    std::vector<FilePart> m_files;
    QHash<QString, std::size_t> m_numbers;
};

bool isPackagePath(const QString& path);
/// The start of the file, up to where its index says that it ends.
QByteArray packageIndexBytes(const QString& path);
/// What two spellings of one of the game's paths have in common.
QString gamePathKey(const QString& storedPath);

} // namespace psy
