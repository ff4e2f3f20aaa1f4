#pragma once

#include "core/level/level.h"

/// Edits of the hierarchy, which keep entities, their data and textures correctly numbered.
namespace psy {

bool canHold(NodeKind parent, NodeKind child);

/// Adds a record under `near` or the nearest node above that can hold it, at a place in the world. A trigger or light
/// with no mesh there goes on an empty mesh of the domain, made for the purpose.
NodeId addNode(Level& level, NodeId near, Node::Record record, const Affine& world);

/// Removes the nodes and what is under them. An entity whose mesh goes then points at none.
void removeNodes(Level& level, std::span<const NodeId> ids);

/// Why the nodes cannot go under `parent`, or nothing if they can.
std::optional<QString> reparentRefusal(const Level& level, std::span<const NodeId> ids, NodeId parent);
/// Keeps the nodes' place in the world, and puts them before `before` or else last. Throws the refusal.
void reparentNodes(Level& level, std::span<const NodeId> ids, NodeId parent, NodeId before = noNode);

/// Puts the nodes under a new empty mesh, or a new domain if a mesh cannot hold them, and returns it.
NodeId groupNodes(Level& level, std::span<const NodeId> ids);

/// Throws if the format cannot hold the name.
void renameNode(Level& level, NodeId id, const QString& name);

/// Sets Node::hidden or Node::locked.
void setNodeFlag(Level& level, std::span<const NodeId> ids, bool Node::*flag, bool on);

} // namespace psy
