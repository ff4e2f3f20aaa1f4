#include "core/exchange/model/own_clip_targets.h"

#include "core/level/queries.h"

namespace psy {

std::vector<ClipTarget> ownClipTargets(const Model& model, const Rigs& rigs, const Level& level, const NodeIds& made) {
    std::vector<ClipTarget> targets;
    // The first target of each mesh, which also moves the shapes under that mesh.
    QHash<NodeId, std::size_t> byMesh;
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        const Node& holder = level[made[node]];
        if (!rigs.holdsSkeletons(node) || !holder.mesh() || byMesh.contains(holder.id)) {
            continue;
        }
        byMesh.insert(holder.id, targets.size());
        const std::span skeletons(holder.mesh()->skeletons);
        for (std::size_t index = 0; index < skeletons.size(); ++index) {
            ClipTarget& target = targets.emplace_back(ClipTarget{
                .name = skeletons.size() == 1 ? holder.name() : holder.name() + '_' + skeletons[index].name.text,
                .rig = Rig(skeletons.subspan(index, 1)),
                .meshWorld = worldTransform(level, holder.id)});
            for (const int joint : rigs.jointNodes(node, index)) {
                target.drivers.push_back({joint, rigs.boundPlace(joint)});
            }
            target.drivers.resize(target.rig.joints().size());
        }
    }
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        if (const int mesh = model.nodes[node].mesh; mesh < 0 || !model.meshes[mesh].hasMorphs) {
            continue;
        }
        const NodeId own = made[rigs.holderFor(node) < 0 ? node : rigs.holderFor(node)];
        NodeId above = own;
        while (above != noNode && !byMesh.contains(above)) {
            above = level[above].parent;
        }
        if (above == noNode) {
            byMesh.insert(above = own, targets.size());
            targets.push_back({level[own].name()});
        }
        targets[byMesh[above]].shapeNodes.push_back(node);
    }
    return targets;
}

} // namespace psy
