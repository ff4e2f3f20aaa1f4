#pragma once

#include "core/level/level.h"
#include "core/mod/mod_record.h"

namespace psy {

/// The content of each file, by its path under the mod's folder.
using ModFiles = QMap<QString, QByteArray>;

/// Makes the mod's folder hold `files`, and removes what `record` lists and they lack. A file that the user has changed
/// is kept, with a note. Throws, with nothing touched, if a scene that has to be replaced was changed.
void writeModFolder(const QString& folder, const ModRecord& record, const ModFiles& files, Notes& notes);

} // namespace psy
