#include "editor/document/file_stamp.h"

#include "core/level/level_file.h"

#include <QDateTime>
#include <QFileInfo>

namespace psy {

QString fileStamp(const QString& levelPath) {
    const auto stampOf = [](const QFileInfo& file) {
        return file.exists() ? QString("%1@%2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())
                             : QString();
    };
    const QString level = stampOf(QFileInfo(levelPath));
    return level.isEmpty() ? level : level + ' ' + stampOf(QFileInfo(sideFilePath(levelPath)));
}

} // namespace psy
