#pragma once

#include "core/author/prefabs/prefab.h"

/// Making and unlinking prefabs, and what can be done with overrides. Copies are made as any copy of a node is.
namespace psy {

/// Makes the nodes the one copy of a new prefab, and returns it. A group becomes that itself, and anything else is
/// grouped first. Its origin is `origin`, in the world, or else the middle of its base.
NodeId makePrefab(Level& level, std::span<const NodeId> ids, const std::optional<Vec3>& origin = {});
/// The same for a mesh as it stands, whatever it holds.
void makePrefabOfMesh(Level& level, NodeId mesh);
/// Puts nodes under a new group that has a place of its own, even if it has to be a domain.
NodeId groupWithOrigin(Level& level, std::span<const NodeId> ids, const Vec3& origin);

/// Leaves it as it is, but on its own. Copies that are nested in it stay linked.
void unlinkCopy(Level& level, NodeId copy);
void renamePrefab(Level& level, NodeId copy, const QString& name);
/// Makes all copies of a prefab those of another, which the level does not have yet.
void forkPrefab(Level& level, const QString& prefab, const QString& newPrefab, const QString& name);
/// Has changes of looks and variables at a node stay in `keeper`, a copy round it, or with noNode go to all copies.
void keepChangesIn(Level& level, NodeId id, NodeId keeper);

/// A look, if `variable` is empty, or a variable that a node overrides.
struct OverriddenValue {
    NodeId node;
    QString variable;
    bool operator==(const OverriddenValue&) const = default;
};
/// Those at and under the nodes.
std::vector<OverriddenValue> overriddenValues(const Level& level, std::span<const NodeId> ids);
/// Gives it the value that the other copies share. If none does any more, it is the prefab's from now on, with a note.
void revertOverride(Level& level, const OverriddenValue& value, Notes& notes);
/// Makes it the prefab's value. Copies that override it keep theirs.
void applyOverride(Level& level, const OverriddenValue& value);

} // namespace psy
