#pragma once

#include "core/author/prefabs/prefab.h"

#include <QHash>

/// Finding a part of one copy in another.
namespace psy {

/// The exclusive or of a part's id and those of the nested copies that it lies in. Making or unlinking a nested copy
/// can therefore give its parts ids that leave every key as it was. The copy itself has 0.
using PartKey = qint64;
using PartIndex = QHash<PartKey, NodeId>;

/// 0 if it has none.
qint64 partIdOf(const Node& node);
/// Random, so that parts which two levels add to one prefab are not taken for each other.
qint64 newPartId();
/// Any number as an id that JSON holds exactly.
qint64 partIdFrom(quint64 number);

/// The node must lie at or under the copy.
PartKey keyIn(const Level& level, NodeId id, NodeId copy);
/// The copy and all under it, parents first. Parts of collision are left out, as they go with their mesh.
void forEachPart(const Level& level, NodeId copy, const std::function<void(const Node&, PartKey)>& visit);
PartIndex partIndexOf(const Level& level, NodeId copy);
/// The nodes under a group that lie under no copy that is under it.
NodeIds directParts(const Level& level, NodeId group);

} // namespace psy
