#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace psy {

/// Writes what a player sees of a level whose light has been baked, as a glTF that looks the same under any light. It
/// is for showing, and has no collision, triggers, lights or entities.
void exportLitGltf(const Level& baked, const QString& path, Notes& notes, const Progress& progress = {});

} // namespace psy
