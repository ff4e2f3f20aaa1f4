#pragma once

#include "core/mesh/shape_builder.h"

/// An outline is seen from above: only the X and Z of its corners count.
namespace psy {

/// Whether two of the lines between the corners cross or touch, or one runs back along the one before.
bool crossesItself(std::span<const Vec3> corners, bool isClosed);

/// Why corners cannot be raised to a solid. Empty if they can.
QString outlineProblem(std::span<const Vec3> corners);

void buildOutline(ShapeBuilder& builder, const Shape& shape);

} // namespace psy
