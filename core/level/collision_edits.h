#pragma once

#include "core/level/level.h"
#include "core/octree/collision_builder.h"

/// Giving meshes their collision. What does not fit in one tree goes to "parts", which are its children.
namespace psy {

struct CollisionPart {
    static constexpr const char* key = "collisionPart";
    void fields(auto&& /*field*/) {}
    bool operator==(const CollisionPart&) const = default;
};

/// Not once it draws or holds something.
bool isCollisionPart(const Node& node);

/// All of a mesh's collision, with its parts, in its own space.
CollisionSoup collisionSoup(const Level& level, NodeId mesh);

/// Replaces a mesh's collision and parts. No pieces means no collision.
void attachCollision(Level& level, NodeId mesh, const std::vector<Shared<plb::Collision>>& pieces);

/// Builds collision from `soupOf(mesh)` for each mesh, on all cores, in the level's conventions and the mesh's
/// settings.
void setCollision(Level& level, std::span<const NodeId> meshes, const std::function<CollisionSoup(const Node&)>& soupOf,
                  const Progress& progress = {});

/// Builds collision from what each mesh draws.
void generateCollision(Level& level, std::span<const NodeId> meshes, const Progress& progress = {});

/// Rebuilds the plane factors, bounds and tree of each mesh that has collision. The polygons keep their order unless
/// they no longer fit in one tree.
void rebuildCollision(Level& level, std::span<const NodeId> meshes, const Progress& progress = {});

/// Gives every polygon of a mesh's collision the level's no-navigation word.
void forgetNavigation(Level& level, NodeId mesh);

} // namespace psy
