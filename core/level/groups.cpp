#include "core/level/groups.h"

#include "core/level/component_type.h"
#include "core/level/queries.h"

namespace psy {

PSY_COMPONENT(Group);

bool isGroup(const Node& node) {
    return node.id != rootNode && (node.mesh() || node.kind() == NodeKind::Domain) && node.components.has<Group>();
}

bool isEmptyMesh(const Node& node) {
    const plb::MeshBody* mesh = node.mesh();
    return mesh && mesh->fragments.empty() && !mesh->collision && mesh->scriptClass.text.isEmpty();
}

bool isPlainGroup(const Node& node) {
    if (!isGroup(node) || (node.mesh() && !isEmptyMesh(node))) {
        return false;
    }
    Components others = node.components;
    others.remove<Group>();
    // Every node in a prefab has this, and needs it only for as long as it is there.
    others.remove(**std::ranges::find(componentTypes(), QLatin1StringView("prefabPart"), &ComponentType::key));
    return others.isEmpty();
}

NodeId groupAbove(const Level& level, NodeId id) {
    do {
        id = level[id].parent;
    } while (id != noNode && !isGroup(level[id]));
    return id;
}

NodeId selectableAt(const Level& level, NodeId id, NodeId open) {
    for (NodeId group = groupAbove(level, id); group != noNode && !isWithin(level, open, group);
         group = groupAbove(level, group)) {
        id = group;
    }
    return id;
}

Box3 contentsBox(const Level& level, NodeId id, const Affine& toWorld) {
    const Affine fromWorld = toWorld.inverse();
    Box3 seen, unseen;
    const auto add = [&](const Node& node, const Affine& world) {
        const Affine place = world.matrix() == toWorld.matrix() ? Affine::Identity() : fromWorld * world;
        Box3 box = transformedBox(place, localBounds(node));
        if (box.isEmpty() && node.kind() != NodeKind::Domain && node.children->empty()) {
            box.extend(place.translation());
        }
        if (!box.isEmpty() && box.sizes().allFinite()) {
            (!node.extent.isEmpty() || node.kind() == NodeKind::Entity ? seen : unseen).extend(box);
        }
    };
    forEachPlaced(level, add, id);
    return seen.isEmpty() ? unseen : seen;
}

Box3 groupBox(const Level& level, NodeId id) {
    return contentsBox(level, id, worldTransform(level, id));
}

Vec3 groupSize(const Level& level, NodeId id) {
    const Box3 box = groupBox(level, id);
    if (box.isEmpty()) {
        return Vec3::Zero();
    }
    return box.sizes().cwiseProduct(worldTransform(level, id).linear().colwise().norm().transpose());
}

Vec3 footOf(const Box3& box) {
    return {box.center().x(), box.min().y(), box.center().z()};
}

bool lacksOwnPivot(const Level& level, NodeId id) {
    constexpr float slack = 1;
    if (!isGroup(level[id]) || (level[id].mesh() && !isPlainGroup(level[id]))) {
        return false;
    }
    const Box3 box = groupBox(level, id);
    return !box.isEmpty() && (!level[id].mesh() || box.exteriorDistance(Vec3(Vec3::Zero())) > slack);
}

Vec3 pivotOf(const Level& level, NodeId id) {
    const Vec3 own = lacksOwnPivot(level, id) ? footOf(groupBox(level, id)) : Vec3(Vec3::Zero());
    return worldTransform(level, id) * own;
}

} // namespace psy
