#pragma once

#include <QFile>
#include <QSaveFile>

/// The steps of files.h that differ between systems. On Windows they take long paths, are not stopped by the read-only
/// mark of what they replace, and wait a moment for a program that has the file open, as virus scanners do.
namespace psy::system_files {

/// Why a step failed, for the user. Empty if it did not.
using Failure = QString;

Failure rename(const QString& from, const QString& to);
Failure remove(const QString& path);
bool hardLink(const QString& from, const QString& to);

/// An absolute path that exists, with each name as its folder has it, where the system takes other spellings too.
QString asSpelledOnDisk(const QString& path);

/// A file that takes the place of another once it is whole.
class Replacement {
public:
    explicit Replacement(const QString& path);
    ~Replacement();

    Failure open();
    QFileDevice& file() { return m_file; }
    Failure commit();

private:
#ifdef Q_OS_WIN
    // QSaveFile gives up at the first refusal, and throws away what was written.
    QString m_path;
    QFile m_file;
    bool m_isPending = false;
#else
    QSaveFile m_file;
#endif
};

} // namespace psy::system_files
