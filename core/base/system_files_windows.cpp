#include "core/base/system_files.h"

#ifdef Q_OS_WIN

#include "core/base/tr.h"
#include "core/base/windows_api.h"

#include <io.h>

#include <QDeadlineTimer>
#include <QDir>
#include <QRandomGenerator>

namespace psy::system_files {
namespace {

/// The form that may be longer than 260 characters.
std::wstring longForm(const QString& path) {
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return (native.startsWith(R"(\\)") ? R"(\\?\UNC)" + native.sliced(1) : R"(\\?\)" + native).toStdWString();
}

bool isHeldOpen(const std::wstring& path) {
    // A mapped file refuses a writer, though it may have no handle left.
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE | DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_USER_MAPPED_FILE;
    }
    CloseHandle(file);
    return false;
}

/// Runs a step that does away with the file at `path`.
template <class Step>
Failure insist(const std::wstring& path, const Step& step) {
    constexpr int patienceMs = 2000;
    constexpr int pauseMs = 25;
    const DWORD attributes = GetFileAttributesW(path.c_str());
    const bool isReadOnly = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0;
    if (isReadOnly) {
        SetFileAttributesW(path.c_str(), attributes & ~FILE_ATTRIBUTE_READONLY);
    }
    for (const QDeadlineTimer deadline(patienceMs); !step(); Sleep(pauseMs)) {
        const DWORD code = GetLastError();
        const bool mayPass =
            code == ERROR_ACCESS_DENIED || code == ERROR_SHARING_VIOLATION || code == ERROR_USER_MAPPED_FILE;
        if (!mayPass || deadline.hasExpired()) {
            const bool isOpen = code == ERROR_SHARING_VIOLATION || (mayPass && isHeldOpen(path));
            if (isReadOnly) {
                SetFileAttributesW(path.c_str(), attributes);
            }
            return isOpen ? Tr::tr("Another program has it open. Close it there, and try again.")
                          : qt_error_string(static_cast<int>(code));
        }
    }
    return {};
}

} // namespace

Failure rename(const QString& from, const QString& to) {
    const std::wstring source = longForm(from);
    // A file that is replaced keeps its spelling, so a level and its side file still agree on a system that minds.
    const std::wstring target =
        longForm(QFileInfo::exists(to) ? asSpelledOnDisk(QFileInfo(to).absoluteFilePath()) : to);
    return insist(target, [&] { return MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING); });
}

Failure remove(const QString& path) {
    const std::wstring file = longForm(path);
    return insist(file, [&] { return DeleteFileW(file.c_str()); });
}

bool hardLink(const QString& from, const QString& to) {
    return CreateHardLinkW(longForm(to).c_str(), longForm(from).c_str(), nullptr);
}

QString asSpelledOnDisk(const QString& path) {
    const QFileInfo file(path);
    if (file.isRoot() || file.fileName().isEmpty() || !file.isNativePath()) {
        return path;
    }
    WIN32_FIND_DATAW entry;
    const HANDLE search = FindFirstFileW(longForm(path).c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return QDir(asSpelledOnDisk(file.path())).filePath(file.fileName());
    }
    FindClose(search);
    return QDir(asSpelledOnDisk(file.path())).filePath(QString::fromWCharArray(entry.cFileName));
}

Replacement::Replacement(const QString& path)
    : m_path(QFileInfo(path).isSymbolicLink() ? QFileInfo(path).symLinkTarget() : path),
      m_file(m_path + '.' + QString::number(QRandomGenerator::global()->generate(), 36)) {}

Replacement::~Replacement() {
    if (m_isPending) {
        m_file.close();
        remove(m_file.fileName());
    }
}

Failure Replacement::open() {
    // A colon would name a hidden stream of another file.
    if (QFileInfo(m_path).fileName().contains(':')) {
        return qt_error_string(ERROR_INVALID_NAME);
    }
    m_isPending = m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered);
    return m_isPending ? Failure() : m_file.errorString();
}

Failure Replacement::commit() {
    FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(m_file.handle()))); // Not every disk can.
    m_file.close();
    Failure failure = rename(m_file.fileName(), m_path);
    m_isPending = !failure.isEmpty();
    return failure;
}

} // namespace psy::system_files

#endif
