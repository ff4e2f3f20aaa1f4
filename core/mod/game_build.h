#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "core/octree/octree_builder.h"

namespace psy {

/// The form of a settled level that is safest for the game: baked light applied, no editor-only node, the transforms of
/// `bakeableMeshes` baked, their collision joined in each domain, and every tree rebuilt in `conventions`. It never
/// reads a stored collision tree or plane factor, so those may be absent. Building twice changes nothing.
/// Nodes keep their ids, and actors stay meshes with their own collision, for `stageLogic`.
Level buildForGame(Level level, const Conventions& conventions, Notes& notes, const Progress& progress = {});
using GameBuilder = std::function<Level(const Level&, const Conventions&, Notes&, const Progress&)>;

/// A mesh's collision, with the way from its space to that of the trees which it goes into.
struct PlacedCollision {
    NodeId mesh;
    Shared<plb::Collision> collision;
    Affine transform;
};
/// Makes the trees of collision that belongs together. It is called on several threads at once.
using CollisionJoiner = std::function<std::vector<Shared<plb::Collision>>(std::vector<PlacedCollision>,
                                                                          const OctreeSettings&, const Progress&)>;

/// The collision of `buildForGame`, on the same meshes and at the same places, with no bake. What the meshes draw,
/// their bounds and most components are lost.
Level buildCollisionForGame(Level level, const Conventions& conventions, const CollisionJoiner& join,
                            const Progress& progress = {});

/// For one who asks for only the game build of a level that has rules or movers.
Notes logicLeftOutOfPlb(const Level& level);

} // namespace psy
