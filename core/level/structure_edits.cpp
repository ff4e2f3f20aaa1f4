#include "core/level/structure_edits.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/level/box_pairs.h"
#include "core/level/collision_edits.h"
#include "core/level/entity_data.h"
#include "core/level/holders.h"
#include "core/level/queries.h"
#include "core/level/transform_edits.h"

#include <map>

namespace psy {
namespace {

/// The entity data that the nodes name, by domain.
std::map<NodeId, std::vector<u32>> dataNamedBy(const Level& level, std::span<const NodeId> ids) {
    std::map<NodeId, std::vector<u32>> named;
    for (const NodeId id : ids) {
        if (entityDataOf(level, id)) {
            named[level[id].parent].push_back(level[id].as<plb::Entity>()->data);
        }
    }
    return named;
}

/// A box that goes with its entity is left out, since it cannot lie where the entity does.
NodeIds nodesToReparent(const Level& level, std::span<const NodeId> ids) {
    NodeIds moving = withLinked(level, ids);
    const NodeIds boxes = boxesOf(level, moving);
    const QSet<NodeId> isCarried(boxes.begin(), boxes.end());
    std::erase_if(moving, [&](NodeId id) { return isCarried.contains(id); });
    return moving;
}

/// For entities that have come into `domain`, so that the game never puts only one of a pair to sleep.
void bringBoxes(Level& level, NodeIds arrived, NodeId domain) {
    std::erase_if(arrived, [&](NodeId id) { return level[id].kind() != NodeKind::Entity; });
    NodeIds boxes = boxesOf(level, arrived);
    std::erase_if(boxes, [&](NodeId id) { return domainOf(level, id) == domain; });
    if (!boxes.empty()) {
        NodeIds holders;
        std::ranges::transform(boxes, std::back_inserter(holders), [&](NodeId id) { return level[id].parent; });
        reparentNodes(level, boxes, holderOf(level, domain, NodeKind::Trigger));
        removeEmptyHolders(level, holders);
    }
}

void renamePair(Level& level, NodeId entity, NodeId box, const QString& name) {
    if (name.isEmpty()) {
        throw Error(Tr::tr("'%1' finds its box by name, so it must have one.").arg(level[entity].name()));
    }
    const QString boxName = boxNameFor(name);
    level.forEach([&](const Node& other) {
        const bool isBox = other.kind() == NodeKind::Trigger;
        if (other.id != entity && other.id != box && (isBox || mayOwnBox(other)) &&
            other.name().compare(isBox ? boxName : name, Qt::CaseInsensitive) == 0) {
            throw Error(Tr::tr("'%1' finds its box by name, and the name '%2' is taken.")
                            .arg(level[entity].name(), other.name()));
        }
    });
    if (level[entity].name() != name) {
        level.edit(entity).setName(name);
    }
    if (level[box].name() != boxName) {
        level.edit(box).setName(boxName);
    }
}

} // namespace

bool canHold(NodeKind parent, NodeKind child) {
    if (child == NodeKind::Helper) {
        return parent == NodeKind::Domain || parent == NodeKind::Mesh || parent == NodeKind::Helper;
    }
    const bool onMesh = child == NodeKind::Trigger || child == NodeKind::Light;
    return parent == NodeKind::Domain ? !onMesh : parent == NodeKind::Mesh && (onMesh || child == NodeKind::Mesh);
}

NodeId addNode(Level& level, NodeId near, Node::Record record, const Affine& world) {
    Node node{std::move(record)};
    const NodeKind kind = node.kind();
    while (level[near].kind() != NodeKind::Domain && !canHold(level[near].kind(), kind)) {
        near = level[near].parent;
    }
    if (!canHold(level[near].kind(), kind)) {
        near = holderOf(level, near, kind);
    }
    const NodeId id = level.add(near, std::move(node));
    if (kind != NodeKind::Domain) {
        setWorldTransform(level, id, world);
    }
    return id;
}

void removeNodes(Level& level, std::span<const NodeId> ids) {
    NodeIds doomed = partnersOf(level, ids);
    std::erase_if(doomed, [&](NodeId id) { return isLocked(level, id); });
    const bool hasPairs = !doomed.empty();
    doomed.insert(doomed.end(), ids.begin(), ids.end());
    const NodeIds tops = topmost(level, doomed);
    if (tops == NodeIds{rootNode}) {
        throw Error(Tr::tr("The root domain cannot be deleted."));
    }
    const auto named = dataNamedBy(level, tops);
    QSet<NodeId> parents;
    for (const NodeId id : tops) {
        parents.insert(level[id].parent);
    }
    level.erase(tops);
    for (const NodeId parent : parents) {
        for (const NodeId child : NodeIds(*level[parent].children)) {
            if (level[child].linkedMesh != noNode && !level.find(level[child].linkedMesh)) {
                level.edit(child).linkedMesh = noNode;
            }
        }
    }
    for (const auto& [domain, indices] : named) {
        releaseEntityData(level, domain, indices);
    }
    if (hasPairs) {
        removeEmptyHolders(level, {parents.begin(), parents.end()});
    }
}

std::optional<QString> reparentRefusal(const Level& level, std::span<const NodeId> ids, NodeId parent) {
    const Node& target = level[parent];
    const int room = limits::nesting - depthOf(level, parent);
    for (const NodeId id : nodesToReparent(level, ids)) {
        const Node& node = level[id];
        if (isWithin(level, parent, id)) {
            return Tr::tr("'%1' cannot go inside itself.").arg(node.name());
        }
        if (node.linkedMesh != noNode && target.mesh()) {
            return Tr::tr("The entity '%1' points at the mesh '%2', so both must stay directly in a domain.")
                .arg(node.name(), level[node.linkedMesh].name());
        }
        if (!canHold(target.kind(), node.kind())) {
            return Tr::tr("The %1 '%2' cannot hold the %3 '%4'. Domains hold domains, meshes and entities; meshes hold "
                          "meshes, triggers and lights.")
                .arg(kindName(target.kind()), target.name(), kindName(node.kind()), node.name());
        }
        if (heightOf(level, id) > room) {
            return Tr::tr("Nodes can be nested at most %1 deep.").arg(limits::nesting);
        }
    }
    return {};
}

void reparentNodes(Level& level, std::span<const NodeId> ids, NodeId parent, NodeId before) {
    if (const auto refusal = reparentRefusal(level, ids, parent)) {
        throw Error(*refusal);
    }
    const Level old = level;
    const NodeIds moving = nodesToReparent(level, ids);
    const Affine parentWorld = worldTransform(level, parent);
    level.relink(moving, parent, before);
    NodeIds arrived = moving;
    std::erase_if(arrived, [&](NodeId id) { return old[id].parent == parent; });
    for (const NodeId id : arrived) {
        level.edit(id).components.remove<CollisionPart>();
        if (worldTransform(old, old[id].parent).matrix() != parentWorld.matrix()) {
            setWorldTransform(level, id, worldTransform(old, id));
        }
        if (const auto* data = entityDataOf(old, id)) {
            giveEntityData(level, id, *data);
        }
    }
    for (const auto& [domain, indices] : dataNamedBy(old, arrived)) {
        releaseEntityData(level, domain, indices);
    }
    bringBoxes(level, arrived, parent);
}

void renameNode(Level& level, NodeId id, const QString& name) {
    const plb::String stored = storableText(name);
    if (const auto* trigger = level[id].as<plb::Trigger>();
        trigger && !trigger->plane && name == plb::Trigger::planeMarker) {
        throw Error(Tr::tr("A trigger cannot be named '%1', which has a meaning of its own in a PLB.").arg(name));
    }
    if (stored.text == level[id].name()) {
        return;
    }
    if (const NodeIds partner = level[id].kind() == NodeKind::Domain ? NodeIds() : partnersOf(level, std::array{id});
        partner.empty()) {
        level.edit(id).setName(stored.text);
    } else if (level[id].kind() == NodeKind::Entity) {
        renamePair(level, id, partner.front(), stored.text);
    } else {
        renamePair(level, partner.front(), id, entityNameFor(stored.text));
    }
}

void setNodeFlag(Level& level, std::span<const NodeId> ids, bool Node::*flag, bool on) {
    for (const NodeId id : ids) {
        if (level[id].*flag != on) {
            level.edit(id).*flag = on;
        }
    }
}

} // namespace psy
