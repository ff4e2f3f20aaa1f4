#pragma once

#include "core/level/level.h"

/// A PLB keeps lights and triggers only on meshes, so those of a domain lie on an empty mesh that is made for them.
namespace psy {

/// Such as "lights" or "triggers_2".
bool isHolderName(const QString& name);
/// A group, or a mesh that draws, moves or holds meshes, is none, whatever its name.
bool isHolder(const Level& level, NodeId id);
/// The nodes, with what is on it in place of each holder that has no components.
NodeIds withoutHolders(const Level& level, std::span<const NodeId> ids);

/// The domain's holder for lights or for triggers, which is made if there is none.
NodeId holderOf(Level& level, NodeId domain, NodeKind kind);
/// Removes those of the nodes that are holders with nothing on them.
void removeEmptyHolders(Level& level, NodeIds ids);

} // namespace psy
