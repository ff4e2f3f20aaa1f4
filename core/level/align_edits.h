#pragma once

#include "core/level/level.h"

/// Lining objects up along an axis of the world, by their `contentsBox`. What is locked counts, but does not move.
namespace psy {

enum class AlignSide { Least, Centre, Most };
enum class Spacing { Centres, Gaps };

/// Brings that side of each to that side of the box round them all.
void alignNodes(Level& level, std::span<const NodeId> ids, int axis, AlignSide side);
/// Evens out the steps from each to the next. The first and the last stay.
void distributeNodes(Level& level, std::span<const NodeId> ids, int axis, Spacing spacing);

} // namespace psy
