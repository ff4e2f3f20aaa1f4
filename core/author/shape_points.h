#pragma once

#include "core/mesh/shape.h"

/// The corners of an outline and the points of a sweep. What these give may have a `shapeProblem`.
namespace psy {

/// Whether the last point is joined to the first.
bool isClosedPath(const Shape& shape);

/// Where a point that is inserted with this number goes: half-way between its neighbours, or on from an open end.
Vec3 insertedPoint(const Shape& shape, std::size_t index);

/// With its points spread so that it fills the box as nearly as its profile allows.
Shape fittedToBox(Shape shape, const Box3& box);

} // namespace psy
