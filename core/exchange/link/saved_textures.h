#pragma once

#include "core/level/report.h"

namespace psy {

/// Gives `level` the textures of `fresh`, a new import of the file that the `linked` nodes came from, and numbers them
/// in `fresh` as they are in `level`. Where the file's image has gone, the level's saved copy stands in for it.
void adoptTextures(Level& level, Level& fresh, const NodeIds& linked, Report& report);

} // namespace psy
