#pragma once

#include "core/level/level.h"

/// Copying nodes within a level and between levels. References among the copied nodes go to the copies.
namespace psy {

/// Copies the nodes beside the originals, under new names, and returns the copies.
NodeIds duplicateNodes(Level& level, std::span<const NodeId> ids);
/// The copies from each of several rounds of duplicateNodes, at a cost in proportion to their number.
std::vector<NodeIds> duplicateNodesRepeatedly(Level& level, std::span<const NodeId> ids, int times);

/// A settled level of only these nodes, at their place in the world, with their textures and clips.
Level extractNodes(const Level& level, std::span<const NodeId> ids);

/// Adds what is in the root of `source` to the domain at or above `near`, with its textures, in this level's
/// conventions and under distinct names. Returns the new top nodes.
NodeIds graft(Level& level, NodeId near, const Level& source);

} // namespace psy
