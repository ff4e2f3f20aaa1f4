#pragma once

#include "core/base/math.h"

#include <span>
#include <vector>

/// The shapes that a plane leaves where it cuts a surface.
namespace psy {

/// In the plane. What is solid lies to its left.
using CutSegment = std::array<Vec2, 2>;
/// Anticlockwise.
using FlatTriangle = std::array<Vec2, 3>;

/// Where a triangle crosses the plane at `position` along an axis, in the coordinates of the next two axes.
std::optional<CutSegment> cutAcross(const Triangle& corners, int axis, float position);

/// Fills what the segments close round, without its holes. Runs that do not close, as of a wall with one side, fill
/// nothing.
std::vector<FlatTriangle> solidWithin(std::span<const CutSegment> segments);

} // namespace psy
