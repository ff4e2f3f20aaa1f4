#include "core/collision/tree_source.h"

#include "core/level/component_type.h"
#include "core/octree/octree_builder.h"

namespace psy {

PSY_COMPONENT(TreeSource);

namespace {

bool hasOurCube(const Node& mesh, CubeForm form) {
    const Cube stored = cubeOf(mesh.collision()->octree, form);
    const Cube fitted = fittedCube(mesh.collision()->bounds, form);
    return stored.box().isApprox(fitted.box(), 1e-6F) || mesh.components.has<OctreeSettings>();
}

bool looksMadeHere(const Level& level) {
    std::size_t ours = 0, others = 0;
    level.forEach([&](const Node& node) {
        if (node.collision()) {
            (hasOurCube(node, level.conventions.cube) ? ours : others) += node.collision()->polygons.size();
        }
    });
    return level.scene.navigation->empty() && !level.scene.hasVisibility() && ours >= others &&
           (ours == 0 || !level.components.isEmpty());
}

} // namespace

bool opensAsBuilt(const Level& level) {
    const auto* saved = level.components.find<TreeSource>();
    return saved ? saved->asBuilt : looksMadeHere(level);
}

void recordTreeSource(Level& level, bool asBuilt) {
    level.components.remove<TreeSource>();
    // Any component that is added later would change what a level with none looks like.
    if (level.components.isEmpty() || looksMadeHere(level) != asBuilt) {
        level.components.set(TreeSource{asBuilt});
    }
}

} // namespace psy
