#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "core/octree/octree_builder.h"

/// Edits of the collision that a mesh already has. Polygon numbers that are out of range are ignored.
namespace psy {

void setGroundMaterial(Level& level, NodeId mesh, std::span<const u32> polygons, u32 material);
/// The tree stays right, since the polygons stay where they are.
void flipPolygons(Level& level, NodeId mesh, std::span<const u32> polygons);
/// Rebuilds the tree of what is left, or removes the collision if nothing is.
void removePolygons(Level& level, NodeId mesh, std::span<const u32> polygons);

/// Makes `change` to each mesh's octree settings, and rebuilds its tree.
void changeOctreeSettings(Level& level, std::span<const NodeId> meshes,
                          const std::function<void(OctreeSettings&)>& change, const Progress& progress = {});
/// Forgets any chosen cube, and rebuilds the tree in a fitted cube and fitted bounds.
void fitCollisionBoxes(Level& level, std::span<const NodeId> meshes, const Progress& progress = {});
/// Rebuilds the tree in a chosen cube. The bounds stay as they are.
void setCollisionCube(Level& level, NodeId mesh, const Cube& cube);
/// Without a box, fits the bounds.
void setCollisionBounds(Level& level, NodeId mesh, const std::optional<Box3>& bounds);

/// Replaces each mesh's collision by the box around what it draws, or else around that collision.
void makeBoxCollision(Level& level, std::span<const NodeId> meshes, const Progress& progress = {});

struct SimplifyOptions {
    /// The share of the polygons to keep, if the error allows so few.
    float share = 0.5F;
    /// How far the surface may move, in the mesh's units.
    float maxError = 10;
};
/// Keeps open edges, and the borders between different surfaces, in place.
void simplifyCollision(Level& level, std::span<const NodeId> meshes, const SimplifyOptions& options,
                       const Progress& progress = {});

} // namespace psy
