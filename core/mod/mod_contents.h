#pragma once

#include "core/base/progress.h"
#include "core/mod/mod_folder.h"
#include "core/mod/mod_place.h"
#include "core/mod/mod_settings.h"

namespace psy {

/// Every file of a level's mod, in memory: the game build, the scenes and textures that the game would otherwise lack,
/// the level script and mod.json. `settings.name` must be filled in.
ModFiles buildModFiles(const Level& level, const QString& levelPath, const ModSettings& settings, const Game& game,
                       const ModPlace& place, const Conventions& conventions, Notes& notes, const Progress& progress);

} // namespace psy
