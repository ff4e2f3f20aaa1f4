#include "core/author/prefabs/prefab_edits.h"

#include "core/author/place_edits.h"
#include "core/author/prefabs/object_array.h"
#include "core/author/prefabs/overrides.h"
#include "core/author/prefabs/part_carrier.h"
#include "core/base/error.h"
#include "core/level/group_edits.h"
#include "core/level/identity.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"

namespace psy {
namespace {

bool canBeTop(const Node& node) {
    return !node.children->empty() && !isPrefabCopy(&node) && !arrayOf(&node) &&
           (node.kind() == NodeKind::Domain || isEmptyMesh(node));
}

/// Nothing that is in the group moves.
void putOriginAt(Level& level, NodeId group, const Vec3& point) {
    if (level[group].kind() == NodeKind::Domain) {
        if (originOf(level, group) == noNode) {
            Node origin{Helper{freeName(level, "origin"), point}};
            origin.components.set(DomainOrigin());
            const NodeId first = level[group].children->front();
            level.relink(std::array{level.add(group, origin)}, group, first);
        }
        return;
    }
    if (level[group].components.actedOn(group).empty() &&
        !(worldTransform(level, group).translation() - point).isZero(1e-3F)) {
        moveOrigin(level, group, point);
    }
}

void markAsPrefab(Level& level, NodeId top, const QString& name) {
    if (copyAbove(level, top) != noNode && partIdOf(level[top]) == 0) {
        level.edit(top).components.set(PrefabPart{newPartId()});
    }
    QSet<qint64> taken{0};
    for (const NodeId part : directParts(level, top)) {
        const qint64 old = partIdOf(level[part]);
        qint64 id = old == 0 ? 0 : old ^ partIdOf(level[top]);
        id = taken.contains(id) ? newPartId() : id;
        taken.insert(id);
        level.edit(part).components.set(PrefabPart{id});
    }
    level.edit(top).components.set(PrefabCopy{newIdentity().id, name});
}

/// The largest of them is what the whole is likely to be known as.
QString nameAmong(const Level& level, const NodeIds& ids) {
    const auto sizeOf = [&](NodeId id) { return plb::storedBox(worldBounds(level, std::array{id})).sizes().sum(); };
    return level[*std::ranges::max_element(ids, {}, sizeOf)].name();
}

} // namespace

NodeId groupWithOrigin(Level& level, std::span<const NodeId> ids, const Vec3& origin) {
    const NodeId group = groupNodes(level, ids);
    putOriginAt(level, group, origin);
    return group;
}

NodeId makePrefab(Level& level, std::span<const NodeId> ids, const std::optional<Vec3>& origin) {
    NodeIds members(ids.begin(), ids.end());
    std::ranges::copy(partnersOf(level, ids), std::back_inserter(members));
    members = withLinked(level, members);
    if (members.empty() || members.front() == rootNode) {
        throw Error(Tr::tr("The root domain cannot be grouped."));
    }
    const bool isGrouped = members.size() == 1 && canBeTop(level[members.front()]);
    const QString name = nameStem(nameAmong(level, members));
    const NodeId top = isGrouped ? members.front() : groupNodes(level, members);
    if (!isGrouped) {
        level.edit(top).setName(freeName(level, name + "_group"));
    }
    level.edit(top).components.set(Group());
    putOriginAt(level, top, origin ? *origin : footOf(plb::storedBox(contentsBox(level, top, Affine::Identity()))));
    markAsPrefab(level, top, name);
    return top;
}

void makePrefabOfMesh(Level& level, NodeId mesh) {
    markAsPrefab(level, mesh, nameStem(level[mesh].name()));
}

void unlinkCopy(Level& level, NodeId copy) {
    const QString prefab = prefabOf(level[copy]).prefab;
    for (const OverriddenValue& value : overriddenValues(level, std::array{copy})) {
        if (overrideOf(level[value.node], value.variable) == prefab) {
            setOverride(level, value.node, value.variable, nextOwnerInwards(level, value.node, copy));
        }
    }
    const bool isNested = copyAbove(level, copy) != noNode;
    for (const NodeId part : directParts(level, copy)) {
        const PrefabPart inOuter{partIdOf(level[part]) ^ partIdOf(level[copy])};
        Components& components = level.edit(part).components;
        isNested ? components.set(inOuter) : components.remove<PrefabPart>();
    }
    level.edit(copy).components.remove<PrefabCopy>();
    if (const NodeId origin = originOf(level, copy); origin != noNode && level[origin].children->empty()) {
        level.erase(std::array{origin});
    }
}

void renamePrefab(Level& level, NodeId copy, const QString& name) {
    if (name.trimmed().isEmpty()) {
        throw Error(Tr::tr("A prefab must have a name."));
    }
    const QString prefab = prefabOf(level[copy]).prefab;
    forkPrefab(level, prefab, prefab, name.simplified());
}

void forkPrefab(Level& level, const QString& prefab, const QString& newPrefab, const QString& name) {
    for (const NodeId copy : copiesOf(level, prefab)) {
        for (const OverriddenValue& value : overriddenValues(level, std::array{copy})) {
            if (overrideOf(level[value.node], value.variable) == prefab) {
                setOverride(level, value.node, value.variable, newPrefab);
            }
        }
        if (PrefabCopy forked = prefabOf(level[copy]); forked.prefab != newPrefab || forked.name != name) {
            forked.prefab = newPrefab;
            forked.name = name;
            level.edit(copy).components.set(forked);
        }
    }
}

void keepChangesIn(Level& level, NodeId id, NodeId keeper) {
    for (const NodeId copy : copiesAround(level, keeper == noNode ? id : keeper)) {
        if (PrefabCopy settings = prefabOf(level[copy]); settings.keepsChanges != (copy == keeper)) {
            settings.keepsChanges = copy == keeper;
            level.edit(copy).components.set(settings);
        }
    }
}

std::vector<OverriddenValue> overriddenValues(const Level& level, std::span<const NodeId> ids) {
    std::vector<OverriddenValue> values;
    for (const NodeId id : nodesUnder(level, ids)) {
        for (const Override& each : level[id].components.get<Overrides>().list) {
            values.push_back({id, each.variable});
        }
    }
    return values;
}

void revertOverride(Level& level, const OverriddenValue& value, Notes& notes) {
    using Aspect = PartChange::Aspect;
    const NodeId id = value.node;
    NodeIds copies = copiesAround(level, id);
    std::erase_if(copies, [&](NodeId copy) { return !isOwnValue(level, id, copy, value.variable); });
    std::ranges::reverse(copies);
    for (const NodeId copy : copies) {
        const PartKey key = keyIn(level, id, copy);
        const auto [part, from] =
            firstSharing(level, key, copiesOf(level, prefabOf(level[copy]).prefab), value.variable);
        if (part == noNode || level[part].kind() != level[id].kind()) {
            continue;
        }
        PartChanges changes{
            {value.variable.isEmpty() ? Aspect::Look : Aspect::Variables, key, from, part, value.variable}};
        if (value.variable.isEmpty() && level[id].mesh()) {
            changes.insert(changes.begin(), {Aspect::Geometry, key, copy, id, {}, nullptr, part});
        }
        setOverride(level, id, value.variable, {});
        PartCarrier(level, level).carry(changes, copy, [](std::size_t) { return false; });
        return;
    }
    setOverride(level, id, value.variable, {});
    notes.append(Tr::tr("No copy has the prefab's own value for '%1' any more, so this one takes its place.")
                     .arg(level[id].name()));
}

void applyOverride(Level& level, const OverriddenValue& value) {
    setOverride(level, value.node, value.variable, {});
}

} // namespace psy
