#pragma once

#include "core/mesh/shape.h"
#include "core/octree/collision_builder.h"

namespace psy {

/// The mesh of a shape whose parameters have changed, with the slots of the old one. Each face has the slot, and the
/// surface in `oldCollision`, that was in its place. Faces and vertices that were there before keep their ids.
PolyMesh reshaped(const PolyMesh& old, const CollisionSoup& oldCollision, const Shape& oldShape, const Shape& shape,
                  const Vec3& scale);

} // namespace psy
