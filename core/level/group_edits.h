#pragma once

#include "core/level/groups.h"

/// The edits of groups, apart from `groupNodes` of structure_edits.h. All keep things at their place in the world.
namespace psy {

/// Adds an empty mesh under `near`, or a domain if a mesh could not hold the nodes. It is no group, and they stay put.
NodeId addParentFor(Level& level, NodeId near, std::span<const NodeId> ids);

/// As `reparentNodes` and its refusal, but lights and triggers go onto a domain's holders, a holder gives up what is on
/// it, and a plain group that cannot hold an entity gives way to a domain that can.
std::optional<QString> moveRefusal(const Level& level, std::span<const NodeId> ids, NodeId parent);
void moveInto(Level& level, std::span<const NodeId> ids, NodeId parent);
/// Moves all that was added since `firstNew` was the level's id limit into a group. Returns a note if it cannot.
Notes adoptNewNodes(Level& level, NodeId group, NodeId firstNew);

/// Dissolves the groups among the nodes, and returns what they held. One that draws something itself stays, as a mere
/// parent. Throws if a group's other components would be lost.
NodeIds ungroupNodes(Level& level, std::span<const NodeId> ids);

/// Moves a mesh's origin to a point of the world.
void moveOrigin(Level& level, NodeId mesh, const Vec3& point);
/// Moves it to the foot of the mesh's `groupBox`.
void centrePivot(Level& level, NodeId mesh);
/// Stretches all that a group holds, by a change in the group's own space.
void stretchGroup(Level& level, NodeId id, const Affine& stretch);
/// Stretches it about its pivot until its `groupSize` along an axis is `size`. Throws if it is flat that way.
void setGroupSize(Level& level, NodeId id, int axis, float size);

} // namespace psy
