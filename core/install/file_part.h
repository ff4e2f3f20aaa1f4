#pragma once

#include "core/base/limits.h"

#include <QString>

namespace psy {

/// Where a file's bytes are: a whole file on disk, or a stretch of a pack or of the package.
struct FilePart {
    QString file;
    qint64 offset = 0;
    /// -1 is the whole file.
    qint64 size = -1;
    /// The path that it has in the package.
    QString innerPath;

    /// For messages.
    QString name() const { return innerPath.isEmpty() ? file : file + '/' + innerPath; }
    /// Both throw an Error that names it.
    QByteArray read(qint64 maxBytes = limits::fileBytes) const;
    QByteArray readStart(qint64 bytes) const;
};

} // namespace psy
