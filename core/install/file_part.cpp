#include "core/install/file_part.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QFile>

namespace psy {

QByteArray FilePart::read(qint64 maxBytes) const {
    if (size < 0) {
        return readFile(file, maxBytes);
    }
    if (size > maxBytes) {
        throw Error(name(), Tr::tr("It is larger than the limit of %1 MB.").arg(maxBytes >> 20));
    }
    return readStart(size);
}

QByteArray FilePart::readStart(qint64 bytes) const {
    QFile source(file);
    if (const QFileInfo info(file); info.exists() && !info.isFile()) {
        throw Error(file, Tr::tr("This is not a file."));
    }
    if (!source.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw Error(file, Tr::tr("It cannot be read: %1").arg(source.errorString()));
    }
    const qint64 wanted = std::min(bytes, size < 0 ? source.size() : size);
    QByteArray found = source.seek(offset) ? source.read(wanted) : QByteArray();
    if (found.size() != wanted) {
        throw Error(file, Tr::tr("It has changed since it was opened. Open it again."));
    }
    return found;
}

} // namespace psy
