#pragma once

#include <QStringList>

namespace psy {

class Workspace;

enum class NameKind { Sound, Music, Level, Model };

/// What a picker offers for the current level. Levels and models are read from the disk, so ask when the list opens.
QStringList namesToChoose(Workspace& workspace, NameKind kind);

} // namespace psy
