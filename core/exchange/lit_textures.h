#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace psy {

/// Gives each lightmapped fragment one texture that shows it as it is lit, for programs that cannot multiply two. Those
/// are the lightmaps, up to four times as fine, with the textures and colours painted in.
void paintLightIntoTextures(Level& level, const Progress& progress = {});

} // namespace psy
