#pragma once

#include "core/mesh/face_queries.h"
#include "core/octree/collision_builder.h"

/// What is made from a polygon mesh.
namespace psy {

/// The triangles of one slot, ready to be packed.
Geometry slotGeometry(const PolyMesh& mesh, u32 slot);

/// Each triangle has the surface of its face.
CollisionSoup soupOf(const PolyMesh& mesh, const SlotFilter& isWanted);
/// The way back, with a slot for each surface word.
PolyMesh collisionMesh(const CollisionSoup& soup);

} // namespace psy
