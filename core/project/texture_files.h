#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace psy {

/// Writes the user's own textures beside a level, and gives `scene` the paths at which they lie. A file is never
/// overwritten: an image that differs from the one in its place gets another name.
void saveTextures(const Level& level, plb::Scene& scene, const QString& levelPath, const Progress& progress);

} // namespace psy
