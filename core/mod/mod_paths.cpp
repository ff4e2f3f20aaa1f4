#include "core/mod/mod_paths.h"

#include "core/base/files.h"

#include <QFileInfo>

namespace psy {

QString pathUnder(QString folder, const QString& relativePath) {
    for (const QString& part : relativePath.split('/')) {
        folder = findIgnoringCase(folder, part).value_or(folder + '/' + part);
    }
    return folder;
}

QByteArray contentIfAny(const QString& path) {
    return QFileInfo::exists(path) ? readFile(path) : QByteArray();
}

bool isSameFile(const QString& a, const QString& b) {
    return !a.isEmpty() && !b.isEmpty() &&
           (QFileInfo::exists(a) ? QFileInfo(a) == QFileInfo(b) : realPath(a) == realPath(b));
}

} // namespace psy
