#pragma once

#include "core/author/shape_record.h"

namespace psy {

/// This and `setShape` throw an Error for a shape that has a `shapeProblem`.
///
/// Adds a solid mesh to the domain at or above `near`. The shape's box is given in `frame`, a rigid transform, and the
/// mesh gets its origin at the middle of the box's base.
NodeId addShape(Level& level, NodeId near, Shape shape, const plb::Material& material,
                const Affine& frame = Affine::Identity());

/// Makes a shape's mesh and collision again. Each face keeps the material and ground type that were in its place, and
/// its id if only the size or thickness changed.
void setShape(Level& level, NodeId id, const Shape& shape);

/// Fits a shape to a box in its own space, keeping its texture's size. False if the node is no shape.
bool resizeShape(Level& level, NodeId id, const Box3& newLocalBox);

} // namespace psy
