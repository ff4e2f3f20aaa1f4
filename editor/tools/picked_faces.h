#pragma once

#include "core/level/collision_edits.h"
#include "core/octree/coverage.h"
#include "render/billboard.h"
#include "render/mesh_pose.h"
#include "render/placed_scene.h"

/// The faces by which a mesh is picked, with a ray or a rectangle alike.
namespace psy {

inline Triangle cornersOf(const std::vector<plb::Vertex>& vertices, u16 a, u16 b, u16 c) {
    return {vertices[a].position, vertices[b].position, vertices[c].position};
}

/// A mesh that draws nothing is picked by its collision.
inline bool isCollisionOnly(const Node& node) {
    return node.collision() && node.mesh()->fragments.empty() && !isCollisionPart(node);
}

void forEachCollisionFace(const plb::Collision& collision, const auto& visit) {
    for (u32 face = 0; face < collision.polygons.size(); ++face) {
        if (const auto corners = usableTriangle(collision, face)) {
            visit(face, *corners);
        }
    }
}

/// `facing` is the camera that billboards turn to, or null if they hold still.
inline Affine drawnPlace(const Placed& placed, const plb::Fragment& fragment, const Camera* facing) {
    return facing && isBillboard(fragment) ? facingCamera(fragment, placed.world, *facing) : placed.world;
}

} // namespace psy
