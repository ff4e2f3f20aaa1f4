#pragma once

#include "core/author/prefabs/part_keys.h"

/// What an edit did to the copies that it touched.
namespace psy {

/// One thing about one part that the other copies must take from `node`, which is in `copy`.
struct PartChange {
    /// In the order in which they are carried. Place has the parent too, and adds a part that is missing.
    enum class Aspect { Place, Name, Order, Settings, Geometry, Look, Variables, Components, Removal };

    Aspect aspect;
    PartKey key;
    NodeId copy, node;
    /// Which of the variables or components. With none, it is all of them.
    QString variable;
    const ComponentType* type = nullptr;
    /// For geometry: the mesh whose look comes with it. With none, each copy keeps its look.
    NodeId looks = noNode;
};
using PartChanges = std::vector<PartChange>;

struct PrefabEdit {
    QString prefab;
    /// Of all the copies that were edited, parents first. Empty if copies were only added.
    PartChanges changes;
};

/// The nodes that an edit changed, moved or removed in a copy, with those that it took in or out. Parents come first.
NodeIds touchedParts(const Level& before, const Level& level);
/// Of an edit that has yet to be settled. A nested prefab comes before the one that it lies in.
std::vector<PrefabEdit> prefabEdits(const Level& before, const Level& level, const NodeIds& touched);

/// Adds what makes a part be all that this one is.
void addEveryAspect(PartChanges& changes, const Level& level, NodeId id, NodeId copy);
/// The variables that differ between two states of a node.
QStringList changedVariables(const Node& was, const Node& now);

} // namespace psy
