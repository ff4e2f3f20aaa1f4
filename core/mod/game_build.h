#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace psy {

/// The form of a settled level that is safest for the game: baked light applied, no editor-only node, the transforms of
/// `bakeableMeshes` baked, their collision joined in each domain, and every tree rebuilt in `conventions`. It never
/// reads a stored collision tree or plane factor, so those may be absent. Building twice changes nothing.
/// Nodes keep their ids, and actors stay meshes with their own collision, for `stageLogic`.
Level buildForGame(Level level, const Conventions& conventions, Notes& notes, const Progress& progress = {});
using GameBuilder = std::function<Level(const Level&, const Conventions&, Notes&, const Progress&)>;

/// For one who asks for only the game build of a level that has rules or movers.
Notes logicLeftOutOfPlb(const Level& level);

} // namespace psy
