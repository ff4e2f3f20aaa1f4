#pragma once

#include "core/logic/script/lua_data.h"
#include "core/logic/script/stage.h"

namespace psy {

/// Tells the runtime of the plan's things, movers, zones, places, timers and counters. `level` is the planned one.
void describeWorld(LogicCalls& calls, const Level& level, const LogicPlan& plan, const Stage& stage);

} // namespace psy
