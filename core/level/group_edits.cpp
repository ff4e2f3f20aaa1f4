#include "core/level/group_edits.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/level/holders.h"
#include "core/level/node_names.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"

namespace psy {
namespace {

bool fitOnMesh(const Level& level, std::span<const NodeId> ids) {
    return std::ranges::all_of(ids, [&](NodeId id) { return canHold(NodeKind::Mesh, level[id].kind()); });
}

/// Where the first member is, but outside any holder, and any mesh or group that has only some of them.
NodeId placeForGroup(const Level& level, const NodeIds& members) {
    NodeId near = level[members.front()].parent;
    const auto isUnderNear = [&](NodeId id) { return isWithin(level, id, near); };
    while (level[near].kind() == NodeKind::Helper || isHolder(level, near) ||
           ((level[near].mesh() || isGroup(level[near])) && !std::ranges::all_of(members, isUnderNear))) {
        near = level[near].parent;
    }
    return near;
}

bool canBecomeDomain(const Level& level, NodeId id) {
    return !level[id].mesh() || (isPlainGroup(level[id]) && canBecomeDomain(level, level[id].parent));
}

bool needsToBeDomain(const Level& level, std::span<const NodeId> ids, NodeId parent) {
    return level[parent].mesh() && canBecomeDomain(level, parent) && !fitOnMesh(level, withLinked(level, ids));
}

bool goesOnHolder(const Node& node, const Node& parent) {
    return parent.kind() == NodeKind::Domain && !canHold(NodeKind::Domain, node.kind());
}

NodeId asDomain(Level& level, NodeId id) {
    if (!level[id].mesh()) {
        return id;
    }
    const NodeId parent = asDomain(level, level[id].parent);
    const Node old = level[id];
    plb::DomainBody body;
    body.name = old.name();
    const NodeId domain = level.add(parent, {.record = body, .components = old.components});
    moveInto(level, *old.children, domain);
    level.remapReferences([&](NodeId named) { return named == id ? domain : named; });
    removeNodes(level, std::array{id});
    return domain;
}

} // namespace

NodeId addParentFor(Level& level, NodeId near, std::span<const NodeId> ids) {
    return fitOnMesh(level, ids) ? level.add(near, {plb::MeshBody()})
                                 : level.add(domainOf(level, near), {plb::DomainBody()});
}

std::optional<QString> moveRefusal(const Level& level, std::span<const NodeId> ids, NodeId parent) {
    NodeIds direct = withLinked(level, ids);
    const bool givesWay = needsToBeDomain(level, ids, parent);
    std::erase_if(direct, [&](NodeId id) {
        return givesWay ? !isWithin(level, parent, id) : goesOnHolder(level[id], level[parent]);
    });
    return reparentRefusal(level, direct, parent);
}

void moveInto(Level& level, std::span<const NodeId> ids, NodeId parent) {
    if (needsToBeDomain(level, ids, parent)) {
        parent = asDomain(level, parent);
    }
    NodeIds maybeHolders(ids.begin(), ids.end());
    NodeIds direct, lights, triggers;
    for (const NodeId id : withoutHolders(level, ids)) {
        const NodeKind kind = level[id].kind();
        (!goesOnHolder(level[id], level[parent]) ? direct : kind == NodeKind::Light ? lights : triggers).push_back(id);
        maybeHolders.push_back(level[id].parent);
    }
    reparentNodes(level, direct, parent);
    for (const NodeIds* held : {&lights, &triggers}) {
        if (!held->empty()) {
            reparentNodes(level, *held, holderOf(level, parent, level[held->front()].kind()));
        }
    }
    removeEmptyHolders(level, maybeHolders);
}

NodeId groupNodes(Level& level, std::span<const NodeId> ids) {
    const NodeIds members = withLinked(level, ids);
    if (members.empty() || members.front() == rootNode) {
        throw Error(Tr::tr("The root domain cannot be grouped."));
    }
    Box3 box;
    for (const NodeId id : members) {
        const bool isSeen = level[id].mesh() && !isHolder(level, id);
        box.extend(isSeen ? contentsBox(level, id, Affine::Identity()) : Box3());
    }
    box = box.isEmpty() ? worldBounds(level, members) : box;
    const NodeId group = addParentFor(level, placeForGroup(level, members), members);
    level.edit(group).setName(NodeNames(level).claim(level[group].kind(), QStringLiteral("group")));
    level.edit(group).components.set(Group());
    // The least rounding of the members' places would cost a level its visibility tree or its navigation.
    if (level[group].mesh() && !box.isEmpty() && !level.scene.hasVisibility() && level.scene.navigation->empty()) {
        moveOrigin(level, group, footOf(box));
    }
    moveInto(level, members, group);
    return group;
}

Notes adoptNewNodes(Level& level, NodeId group, NodeId firstNew) {
    NodeIds added;
    for (NodeId id = firstNew; id < level.idLimit(); ++id) {
        // What was put on a mesh, such as a cutter on its wall, stays there.
        if (const Node* node = level.find(id); node && node->parent < firstNew && !isWithin(level, id, group) &&
                                               (!level[node->parent].mesh() || isHolder(level, node->parent))) {
            added.push_back(id);
        }
    }
    if (added.empty()) {
        return {};
    }
    if (!fitOnMesh(level, added) && !canBecomeDomain(level, group)) {
        return {Tr::tr("'%1' can hold only meshes, lights and triggers, so this was put beside it.")
                    .arg(level[group].name())};
    }
    moveInto(level, added, group);
    return {};
}

NodeIds ungroupNodes(Level& level, std::span<const NodeId> ids) {
    NodeIds freed;
    for (const NodeId id : topmost(level, ids)) {
        const Node node = level[id];
        if (isPlainGroup(node)) {
            std::ranges::copy(withoutHolders(level, *node.children), std::back_inserter(freed));
            moveInto(level, *node.children, node.parent);
            removeNodes(level, std::array{id});
            continue;
        }
        if (isGroup(node) && (!node.mesh() || isEmptyMesh(node))) {
            throw Error(Tr::tr("'%1' is more than a group: it is also a mover or a prefab, or has rules or settings, "
                               "which would be lost.")
                            .arg(node.name()));
        }
        if (isGroup(node)) {
            level.edit(id).components.remove<Group>();
        }
        freed.push_back(id);
    }
    return freed;
}

void moveOrigin(Level& level, NodeId mesh, const Vec3& point) {
    const Eigen::Translation3f shift(worldTransform(level, mesh).inverse() * point);
    transformContents(level, mesh, Affine(shift.inverse()));
    setLocalTransform(level, mesh, localTransform(level[mesh]) * shift);
}

void centrePivot(Level& level, NodeId mesh) {
    if (const Box3 box = groupBox(level, mesh); !box.isEmpty() && !footOf(box).isZero(1e-3F)) {
        moveOrigin(level, mesh, worldTransform(level, mesh) * footOf(box));
    }
}

void stretchGroup(Level& level, NodeId id, const Affine& stretch) {
    if (level[id].mesh()) {
        setLocalTransform(level, id, localTransform(level[id]) * stretch);
    } else {
        transformNodes(level, std::array{id}, stretch);
    }
}

void setGroupSize(Level& level, NodeId id, int axis, float size) {
    const float was = groupSize(level, id)[axis];
    if (!(was > 1e-3F)) {
        throw Error(Tr::tr("'%1' is flat that way, so it cannot be stretched.").arg(level[id].name()));
    }
    if (!(size > 0)) {
        throw Error(Tr::tr("'%1' cannot be scaled to nothing.").arg(level[id].name()));
    }
    const Box3 box = groupBox(level, id);
    const Eigen::Translation3f pivot(isGroup(level[id]) && !lacksOwnPivot(level, id) ? Vec3(Vec3::Zero())
                                                                                     : footOf(box));
    Vec3 factors = Vec3::Ones();
    factors[axis] = size / was;
    stretchGroup(level, id, Affine(pivot) * Eigen::Scaling(factors) * pivot.inverse());
}

} // namespace psy
