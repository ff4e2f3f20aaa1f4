#pragma once

#include "core/level/level.h"
#include "core/mesh/shape.h"

namespace psy {

/// A node's parameters, if it was made as a shape and nothing else has changed its geometry or its UVs since. It is
/// told from the triangles, so a shape stays one when they are only reordered, as by a trip through another program.
std::optional<Shape> shapeOf(const Node& node);

/// Says what shape a mesh now is, or that it is none.
void recordShape(Node& mesh, const std::optional<Shape>& shape);

} // namespace psy
