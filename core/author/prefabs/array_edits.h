#pragma once

#include "core/author/prefabs/object_array.h"

/// Making arrays and keeping them laid out. These throw an Error for one that would be too large.
namespace psy {

/// In the world.
struct ArrayOptions {
    /// With the original.
    int count = 4;
    Vec3 offset = Vec3::Zero();
    float turnDegrees = 0;
    Vec3 pivot = Vec3::Zero();
};
/// Makes the nodes the first item of a new array, and returns that. The items of an array of one copy of a prefab are
/// copies of that prefab.
NodeId makeArray(Level& level, std::span<const NodeId> ids, const ArrayOptions& options);
/// Has an array follow a path in the world. At its first path, its items turn their long sides along it.
void layAlongPath(Level& level, NodeId id, std::span<const Vec3> points, bool isLoop);

/// Adds, removes and moves items as the settings say.
void setArray(Level& level, NodeId id, ObjectArray array, bool fillsGaps = false);
/// Leaves a plain group. Its items stay linked only if they are copies of a prefab that the user made.
void makeArrayPlain(Level& level, NodeId id);

/// One for each slot, with noNode for a gap.
NodeIds itemsOf(const Level& level, NodeId id);
/// From the frame of an array's numbers to its node's own space.
Affine arrayFrame(const Level& level, NodeId id);
/// The nearest array at or above a node, or noNode.
NodeId arrayAt(const Level& level, NodeId id);

/// For settling: when one item has been moved, turned or scaled in its slot, so are all.
void followMovedItems(const Level& before, Level& level, const NodeIds& touched);

} // namespace psy
