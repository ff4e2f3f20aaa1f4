#include "core/author/prefabs/prefab.h"

#include "core/level/component_type.h"
#include "core/level/queries.h"

namespace psy {

PSY_COMPONENT(PrefabCopy);
PSY_COMPONENT(PrefabPart);
PSY_COMPONENT(DomainOrigin);

SavedAffine::SavedAffine(const Affine& value)
    : x(value.linear().col(0)), y(value.linear().col(1)), z(value.linear().col(2)), move(value.translation()) {}

Affine SavedAffine::value() const {
    Affine affine = Affine::Identity();
    affine.linear() << x, y, z;
    affine.translation() = move;
    const bool isSound = affine.matrix().allFinite() && affine.matrix().cwiseAbs().maxCoeff() < 1e9F &&
                         std::abs(affine.linear().determinant()) > 1e-12F;
    return isSound ? affine : Affine::Identity();
}

bool isNearlyEqual(const Affine& a, const Affine& b, float reach) {
    return (a.linear() - b.linear()).cwiseAbs().maxCoeff() <= 1e-4F * a.linear().cwiseAbs().maxCoeff() &&
           (a.translation() - b.translation()).norm() <= 0.005F + 2e-6F * (reach + 10 * a.translation().norm());
}

bool isPrefabCopy(const Node* node) {
    const auto* copy = node ? node->components.find<PrefabCopy>() : nullptr;
    return copy && !copy->prefab.isEmpty() && node->id != rootNode &&
           (node->mesh() || node->kind() == NodeKind::Domain);
}

const PrefabCopy& prefabOf(const Node& copy) {
    return *copy.components.find<PrefabCopy>();
}

bool staysCopy(const Level& before, const Level& level, NodeId id) {
    return isPrefabCopy(before.find(id)) && isPrefabCopy(level.find(id)) &&
           prefabOf(before[id]).prefab == prefabOf(level[id]).prefab;
}

NodeId copyAt(const Level& level, NodeId id) {
    while (id != noNode && !isPrefabCopy(&level[id])) {
        id = level[id].parent;
    }
    return id;
}

NodeId copyAbove(const Level& level, NodeId id) {
    return copyAt(level, level[id].parent);
}

NodeIds copiesAround(const Level& level, NodeId id) {
    NodeIds copies;
    for (NodeId copy = copyAt(level, id); copy != noNode; copy = copyAbove(level, copy)) {
        copies.push_back(copy);
    }
    return copies;
}

NodeIds copiesOf(const Level& level, const QString& prefab) {
    NodeIds copies;
    for (NodeId id = rootNode; id < level.idLimit(); ++id) {
        if (isPrefabCopy(level.find(id)) && prefabOf(level[id]).prefab == prefab) {
            copies.push_back(id);
        }
    }
    return copies;
}

NodeId originOf(const Level& level, NodeId domain) {
    if (level[domain].kind() == NodeKind::Domain) {
        for (const NodeId child : *level[domain].children) {
            if (level[child].components.has<DomainOrigin>()) {
                return child;
            }
        }
    }
    return noNode;
}

Affine frameOf(const Level& level, NodeId group) {
    const NodeId origin = originOf(level, group);
    return localTransform(level[origin == noNode ? group : origin]);
}

Affine placeInCopy(const Level& level, NodeId id, NodeId copy) {
    const Affine local = localTransform(level[id]);
    return level[level[id].parent].kind() == NodeKind::Domain ? frameOf(level, copy).inverse() * local : local;
}

} // namespace psy
