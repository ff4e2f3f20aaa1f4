#pragma once

#include "core/logic/script/runtime.h"
#include "core/logic/script/stage.h"

namespace psy {

/// The class that holds a level's logic as data for the runtime. `level` is the planned one. The text of each of the
/// plan's Call actions must be a global function by now, and that of each LoadLevel a name that the game can load.
ScriptClass rulesScript(const QString& levelName, const Level& level, const LogicPlan& plan, const Stage& stage);

} // namespace psy
