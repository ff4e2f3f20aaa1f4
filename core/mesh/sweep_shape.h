#pragma once

#include "core/mesh/shape_builder.h"

/// These take a sweep whose numbers are in range.
namespace psy {

/// Why its path cannot be followed. Empty if it can.
QString sweepProblem(const Shape& shape);
/// The corners of its outside, at each place along its way. Empty if it has a problem.
std::vector<std::vector<Vec3>> sweepSections(const Shape& shape);

void buildSweep(ShapeBuilder& builder, const Shape& shape);

} // namespace psy
