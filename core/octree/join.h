#pragma once

#include "core/octree/collision_builder.h"

#include <span>

/// Joining loose triangles into polygons that share their vertices.
namespace psy {

/// Makes vertices at the same place one, and drops the faces that have no area.
void weldSoup(CollisionSoup& soup);

/// Polygons and the vertices that they use, which must be few enough, with no factors, bounds or tree yet.
plb::Collision collisionOfFaces(std::span<const Vec3> vertices, std::span<const CollisionSoup::Face> faces,
                                u32 noNavigation);

} // namespace psy
