#include "editor/features/collision/box_tools.h"

#include "core/base/tr.h"
#include "core/collision/polygon_edits.h"
#include "core/level/queries.h"

namespace psy {
namespace {

/// A drag rebuilds a tree of up to this many polygons as it goes, and a larger one when it ends.
constexpr std::size_t mostPolygonsRebuiltLive = 10'000;

void resizeCube(Edit& edit, NodeId mesh, const Box3& box) {
    const Cube cube{box.min(), box.sizes().maxCoeff()};
    if (edit.isPreview && edit.level[mesh].collision()->polygons.size() > mostPolygonsRebuiltLive) {
        storeCube(edit.level.edit(mesh).mesh()->collision->edit().octree, cube, edit.level.conventions.cube);
    } else {
        setCollisionCube(edit.level, mesh, cube);
    }
}

std::optional<BoxTarget> collisionBox(const Level& level, const NodeIds& selection, CollisionBoxTool::Target which) {
    if (selection.empty() || !hasPolygons(level.find(selection.back())) || isLocked(level, selection.back())) {
        return {};
    }
    const NodeId mesh = selection.back();
    const plb::Collision& collision = *level[mesh].collision();
    BoxTarget target{worldTransform(level, mesh), collision.bounds, Tr::tr("Resize Collision Bounds"),
                     [mesh](Edit& edit, const Box3& box) { setCollisionBounds(edit.level, mesh, box); }};
    if (which == CollisionBoxTool::Target::Cube) {
        target = {target.world, cubeOf(collision.octree, level.conventions.cube).box(), Tr::tr("Resize SSECube"),
                  [mesh](Edit& edit, const Box3& box) { resizeCube(edit, mesh, box); }, true};
    }
    const bool usable =
        !target.box.isEmpty() && target.box.sizes().allFinite() && std::isnormal(target.world.linear().determinant());
    return usable ? std::optional(target) : std::nullopt;
}

} // namespace

CollisionBoxTool::CollisionBoxTool(const ToolContext& context, Target target)
    : BoxTool(context, [target](const Level& level, const Selection& selection) {
          return collisionBox(level, selection.nodes, target);
      }) {}

void CollisionBoxTool::activate() {
    context().document.state<CollisionState>().changeDisplay([](CollisionDisplay& display) { display.cube = true; });
    context().document.state<ShownTrees>().holdStored(true);
}

void CollisionBoxTool::deactivate() {
    BoxTool::deactivate();
    context().document.state<ShownTrees>().holdStored(false);
}

QString CollisionBoxTool::idleHint() const {
    return hasPolygons(context().document.activeNode()) ? BoxTool::idleHint()
                                                        : Tr::tr("Click a mesh that has collision");
}

} // namespace psy
