#pragma once

#include "core/level/level.h"

namespace psy {

/// Writes only the fields that change. Shear or a mirror becomes a mesh's remainder, which `settle` bakes. Throws the
/// reason if the node cannot hold the transform.
void setLocalTransform(Level& level, NodeId id, const Affine& local);
void setWorldTransform(Level& level, NodeId id, const Affine& world);

/// Applies a change in world space to the nodes, to the contents of domains, and to what is linked to them.
void transformNodes(Level& level, std::span<const NodeId> ids, const Affine& change);

/// Moves a mesh's geometry and children by `change`, in its own space, and leaves its transform alone. A child that
/// this shears or mirrors gets a remainder.
void transformContents(Level& level, NodeId id, const Affine& change);

enum class TransformPart { Position, Rotation, Scale };
/// The stored field, or null if this kind of node has none.
const Vec3* transformPart(const Node& node, TransformPart part);
/// Stores exactly the given number in one component of each node's field, and brings linked nodes along. A negative
/// scale mirrors the mesh instead.
void setTransformPart(Level& level, std::span<const NodeId> ids, TransformPart part, int axis,
                      const std::function<float(NodeId)>& valueFor);

} // namespace psy
