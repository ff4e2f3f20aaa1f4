#pragma once

#include "core/logic/script/logic_plan.h"

namespace psy {

/// For each mesh that an entity points at, that entity.
using MeshEntities = QHash<NodeId, NodeId>;
MeshEntities entitiesOfMeshes(const Level& level);

/// Fills in the plan's rules, and its refusals of their text. A mesh that has an entity stands for that entity.
void planRules(const Level& level, const MeshEntities& entities, LogicPlan& plan);

} // namespace psy
