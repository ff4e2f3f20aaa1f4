#pragma once

#include "core/level/level.h"

namespace psy {

enum class Likeness {
    /// The same faces, wherever it stands and whatever is on them. Groups are alike if all their parts are.
    Mesh,
    /// Such as any cylinder.
    Shape,
    /// An image in common, or with no image the colour.
    Material,
    Class,
    /// Mesh, group, cutter, entity, trigger, light and so on.
    Type,
    /// The same three lengths, however it is turned.
    Size,
    /// The same but for its number.
    Name
};

/// Whether there is anything to compare. It is quick.
bool hasLikeness(const Node& node, Likeness likeness);
/// The nodes that are like any of the examples, those included.
NodeIds similarNodes(const Level& level, std::span<const NodeId> examples, Likeness likeness);

} // namespace psy
