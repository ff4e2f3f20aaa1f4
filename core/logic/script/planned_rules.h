#pragma once

#include "core/logic/script/logic_plan.h"

namespace psy {

/// For each mesh that an entity points at, that entity.
using MeshEntities = QHash<NodeId, NodeId>;
MeshEntities entitiesOfMeshes(const Level& level);

/// Makes it as the actions of a PlannedRule are, for a rule of `owner`. False if it cannot work. Throws an Error at
/// text that the game cannot hold.
bool planAction(const Level& level, const MeshEntities& entities, NodeId owner, Action& action);

/// Fills in the plan's rules, and its refusals of their text. A mesh that has an entity stands for that entity.
void planRules(const Level& level, const MeshEntities& entities, LogicPlan& plan);

} // namespace psy
