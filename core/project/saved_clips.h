#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

/// A level's own clips on disk, where they lie beside it at their paths.
namespace psy {

/// "Anims/NAME/" for NAME.plb.
QString clipFolderOf(const QString& levelPath);

/// Adds to the level's own clips those in its `clipFolderOf`, and the user's files that its rules and cutscenes name,
/// so that they go wherever it is saved.
void adoptClips(Level& level, const QString& levelPath);

/// What a save does about a file in a clip's place that no import of that clip has made.
enum class ClipInTheWay { Stays, BecomesBackup };

/// Writes the clips that do not lie beside the level yet, and leaves in it what its side file needs to know of them.
/// If a file stays in the way, the clip gets another file and keeps its path.
void saveClips(Level& level, const QString& levelPath, ClipInTheWay inTheWay, const Progress& progress);

} // namespace psy
