#pragma once

#include "core/collision/collision_builder.h"

#include <span>

namespace psy {

/// As buildCollisions, but fills each piece to the format's limits, so that there are as few as can be. Joining the
/// pieces again gives the same pieces.
std::vector<Shared<plb::Collision>> joinCollision(CollisionSoup soup, const Conventions& conventions,
                                                  const OctreeSettings& settings, const Progress& progress = {});

/// Makes vertices at the same place one, and drops the faces that have no area.
void weldSoup(CollisionSoup& soup);

/// Polygons and the vertices that they use, which must be few enough, with no factors, bounds or tree yet.
plb::Collision collisionOfFaces(std::span<const Vec3> vertices, std::span<const CollisionSoup::Face> faces,
                                u32 noNavigation);

} // namespace psy
