#pragma once

#include "core/level/level.h"
#include "core/mod/mod_record.h"

namespace psy {

/// The content of each file, by its path under the mod's folder.
using ModFiles = QMap<QString, QByteArray>;

/// Makes the mod's folder hold `files`, and removes what `record` lists and they lack. A file that the user has changed
/// is kept, with a note, and those of `files` are returned. Throws, with nothing touched, if a scene that has to be
/// replaced was changed.
QStringList writeModFolder(const QString& folder, const ModRecord& record, const ModFiles& files, Notes& notes);

} // namespace psy
