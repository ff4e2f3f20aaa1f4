#pragma once

#include "core/level/level.h"

/// Between a Level and the records of a PLB, which has no editor-only nodes.
namespace psy {

/// The textures come out as Missing, the conventions as the defaults, and the ids in file order.
Level levelFromScene(plb::Scene scene);
/// The level must be settled.
plb::Scene sceneFromLevel(const Level& level);

/// A node's children in the order in which a PLB has them.
NodeIds childrenInFileOrder(const Level& level, NodeId id);
/// The root and all under it, in that order.
NodeIds nodesInFileOrder(const Level& level);

/// A scene of just this record, and the way back.
plb::Scene sceneOf(const Node::Record& record);
std::optional<Node::Record> recordOf(const plb::Scene& scene, NodeKind kind);

} // namespace psy
