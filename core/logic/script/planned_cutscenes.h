#pragma once

#include "core/logic/script/planned_rules.h"

namespace psy {

/// Fills in the plan's cutscenes, and its refusals of their text and size.
void planCutscenes(const Level& level, const MeshEntities& entities, LogicPlan& plan);

} // namespace psy
