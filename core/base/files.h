#pragma once

#include "core/base/limits.h"

#include <QByteArray>
#include <QString>
#include <functional>
#include <optional>

namespace psy {

/// Throws an Error that names the file if it cannot be read or is larger than `maxBytes`.
QByteArray readFile(const QString& path, qint64 maxBytes = limits::fileBytes);

using ByteSink = std::function<void(QByteArrayView)>;
/// As readFile, without a copy of the file in memory. The bytes are good only during the call, in which `use` may pass
/// the first of them to `doneWith` to free their memory.
void viewFile(const QString& path, const std::function<void(QByteArrayView bytes, const ByteSink& doneWith)>& use);

/// Replaces the file in one step, or throws and leaves it as it was. The folder must exist.
void writeFile(const QString& path, QByteArrayView bytes);

/// As above, for content that `produce` hands over a piece at a time.
void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce);

/// As writeFile, making the folders on the way.
void writeFileAndFolders(const QString& path, QByteArrayView bytes);

/// Throws the Error with which writing would fail if the file is the game's or is read-only.
void checkWritable(const QString& path);
/// Renames in one step, also over another file.
void replaceFile(const QString& from, const QString& to);
/// It need not exist.
void removeFile(const QString& path);
/// A hard link where the disk has them. That costs nothing, and keeps the bytes since writeFile never rewrites a file.
void linkOrCopyFile(const QString& from, const QString& to);

/// Absolute, and with no symbolic link in the part that exists.
QString realPath(const QString& path);

/// Changes when the file does. Empty if it is missing.
QString fileStamp(const QString& path);

/// Makes a path from inside a file safe to put under a folder: forward slashes, and no drive, "..", device name or
/// character that Windows refuses.
QString safeRelativePath(const QString& storedPath);

/// Whether a path lies among the game's own files, which writeFile refuses to touch.
bool isGamePath(const QString& path);

/// The existing file or folder at `relativePath` under `folder`, whatever its letter case and slashes.
std::optional<QString> findIgnoringCase(const QString& folder, const QString& relativePath);

} // namespace psy
