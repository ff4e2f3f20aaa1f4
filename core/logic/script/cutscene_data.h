#pragma once

#include "core/logic/script/logic_plan.h"
#include "core/logic/script/lua_data.h"

namespace psy {

/// The calls of runtime_cutscenes.lua and runtime_takes.lua. `addAction` writes an action as for a rule. Throws an
/// Error if the cutscenes need too many samples.
void describeCutscenes(LogicCalls& calls, const Level& level, const LogicPlan& plan,
                       const std::function<void(const Action&)>& addAction);

} // namespace psy
