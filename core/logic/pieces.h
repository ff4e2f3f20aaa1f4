#pragma once

#include "core/level/level.h"

namespace psy {

/// A ready-made piece of a level: ordinary shapes, triggers, movers and rules, which work as they are put down.
struct Piece {
    QString id;
    QString label;
    QString description;
    /// Builds it in the domain at or above `near`. It stands on `place`, a rigid transform whose +Z points to the side
    /// that the player comes from. Returns its top nodes, of which the last has its main rules.
    std::function<NodeIds(Level& level, NodeId near, const Affine& place)> add;
};

/// In the user's language, as are the messages in their rules.
std::span<const Piece> pieces();

} // namespace psy
