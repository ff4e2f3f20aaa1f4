// The carrying of a copy's structure and names. part_carrier_values.cpp has what its parts hold.
#include "core/author/prefabs/part_carrier.h"

#include "core/author/prefabs/overrides.h"
#include "core/author/prefabs/part_values.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/level/entity_data.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"

namespace psy {
namespace {

void movePartUnder(Level& level, NodeId part, NodeId parent) {
    const auto* held = entityDataOf(level, part);
    const std::optional<plb::EntityData> data = held ? std::optional(*held) : std::nullopt;
    const NodeId domain = level[part].parent;
    level.relink(std::array{part}, parent);
    if (data) {
        const u32 index = level[part].as<plb::Entity>()->data;
        giveEntityData(level, part, *data);
        releaseEntityData(level, domain, {index});
    }
}

} // namespace

bool PartCarrier::carry(const PartChanges& changes, NodeId copy, const Watch& isWatched) {
    m_copy = copy;
    const PartIndex& index = indexOf(copy);
    bool replaces = false;
    for (std::size_t number = 0; number < changes.size(); ++number) {
        const PartChange& change = changes[number];
        const bool watches = isWatched(number);
        const NodeId part = index.value(change.key);
        if (change.aspect > PartChange::Aspect::Name) {
            nameParts();
        }
        if (change.aspect == PartChange::Aspect::Place) {
            replaces = (carryPlace(change) && watches) || replaces;
        } else if (change.aspect == PartChange::Aspect::Removal) {
            m_doomed.push_back(part == copy ? noNode : part);
        } else if (part != noNode && m_level[part].kind() == m_source[change.node].kind()) {
            replaces = (carryToPart(change, part, watches) && watches) || replaces;
        }
    }
    nameParts();
    return replaces;
}

bool PartCarrier::removeExtraParts(NodeId copy, NodeId model) {
    const PartIndex& wanted = indexOf(model);
    const std::size_t known = m_doomed.size();
    forEachPart(m_level, copy, [&](const Node& node, PartKey key) {
        if (!wanted.contains(key)) {
            m_doomed.push_back(node.id);
        }
    });
    return m_doomed.size() > known;
}

void PartCarrier::finish() {
    if (const NodeIds tops = topmost(m_level, std::exchange(m_doomed, {})); !tops.empty()) {
        removeNodes(m_level, tops);
    }
}

PartIndex& PartCarrier::indexOf(NodeId copy) {
    const auto [entry, isNew] = m_indices.try_emplace(copy);
    if (isNew) {
        entry->second = partIndexOf(m_level, copy);
    }
    return entry->second;
}

NodeId PartCarrier::counterpartOf(NodeId id, NodeId from) {
    if (!m_source.find(id)) {
        return id;
    }
    while (from != noNode && !isWithin(m_source, id, from)) {
        from = copyAbove(m_source, from);
    }
    for (NodeId copy = m_copy; from != noNode && copy != noNode; copy = copyAbove(m_level, copy)) {
        if (prefabOf(m_level[copy]).prefab == prefabOf(m_source[from]).prefab) {
            return indexOf(copy).value(keyIn(m_source, id, from), id);
        }
    }
    return id;
}

NodeId PartCarrier::addPart(const PartChange& change, NodeId parent) {
    if (depthOf(m_level, parent) >= limits::nesting) {
        throw Error(Tr::tr("Nodes can be nested at most %1 deep.").arg(limits::nesting));
    }
    if (++m_added > mostCopiedNodes) {
        throw Error(Tr::tr("This would add more than %1 objects to the level.").arg(mostCopiedNodes));
    }
    const Node& source = m_source[change.node];
    const NodeId part = m_level.add(parent, source);
    indexOf(m_copy).insert(change.key, part);
    m_unnamed.emplace_back(part, &change);
    if (const auto* data = entityDataOf(m_source, change.node)) {
        giveEntityData(m_level, part, *data);
    }
    for (const Override& each : source.components.get<Overrides>().list) {
        if (isOwnValue(m_source, change.node, change.copy, each.variable)) {
            setOverride(m_level, part, each.variable, nextOwnerInwards(m_source, change.node, change.copy));
        }
    }
    return part;
}

bool PartCarrier::carryPlace(const PartChange& change) {
    const Node& source = m_source[change.node];
    const NodeId parent = indexOf(m_copy).value(keyIn(m_source, source.parent, change.copy));
    NodeId part = indexOf(m_copy).value(change.key);
    if (parent == noNode || !canHold(m_level[parent].kind(), source.kind()) ||
        (part != noNode && (m_level[part].kind() != source.kind() || isWithin(m_level, parent, part)))) {
        return true;
    }
    const bool isElsewhere = part == noNode || m_level[part].parent != parent;
    if (part == noNode) {
        part = addPart(change, parent);
    } else if (isElsewhere) {
        movePartUnder(m_level, part, parent);
    }
    if (m_level[parent].kind() != NodeKind::Domain) {
        if (hasSamePlace(m_level[part], source)) {
            return isElsewhere;
        }
        copyPlace(m_level.edit(part), source);
        return true;
    }
    const Affine frame = frameOf(m_level, m_copy);
    const Affine wanted = frame * placeInCopy(m_source, change.node, change.copy);
    if (source.kind() == NodeKind::Domain ||
        isNearlyEqual(localTransform(m_level[part]), wanted, frameOf(m_source, change.copy).translation().norm())) {
        return isElsewhere;
    }
    setLocalTransform(m_level, part, wanted);
    return true;
}

void PartCarrier::carryOrder(const PartChange& change, NodeId part) {
    const NodeIds& wanted = *m_source[change.node].children;
    NodeIds ordered;
    for (const NodeId child : wanted) {
        const NodeId same = indexOf(m_copy).value(keyIn(m_source, child, change.copy));
        if (same != noNode && m_level[same].parent == part) {
            ordered.push_back(same);
        }
    }
    if (ordered == *m_level[part].children) {
        return;
    }
    QHash<NodeId, std::size_t> places;
    for (std::size_t place = 0; place < ordered.size(); ++place) {
        places.insert(ordered[place], place);
    }
    NodeIds children = *m_level[part].children;
    std::ranges::stable_sort(children, {}, [&](NodeId child) { return places.value(child, ordered.size()); });
    if (children != *m_level[part].children) {
        m_level.edit(part).children = std::move(children);
    }
}

void PartCarrier::nameParts() {
    if (m_unnamed.empty()) {
        return;
    }
    if (!m_names) {
        m_pairs.emplace(m_source);
        m_names.emplace(m_level);
    }
    // A box is named after its entity.
    std::ranges::stable_sort(m_unnamed, {},
                             [&](const auto& each) { return m_level[each.first].kind() == NodeKind::Trigger; });
    for (const auto& [part, change] : std::exchange(m_unnamed, {})) {
        const Node& source = m_source[change->node];
        const NodeId entity = source.kind() == NodeKind::Trigger ? m_pairs->partnerOf(source) : noNode;
        if (const NodeId own = counterpartOf(entity, change->copy); own != entity) {
            m_level.edit(part).setName(boxNameFor(m_level[own].name()));
        } else {
            m_level.edit(part).setName(source.name().isEmpty() ? QString()
                                                               : m_names->claim(source.kind(), source.name()));
        }
    }
}

NodeId PartCarrier::partNamed(NodeId copy, const QString& name) {
    const auto [entry, isNew] = m_partsByName.try_emplace(copy);
    QHash<QString, NodeId>& parts = entry->second;
    if (isNew) {
        m_source.forEach(
            [&](const Node& node) {
                if (node.kind() == NodeKind::Entity || node.kind() == NodeKind::Trigger) {
                    parts.insert(node.name().toLower(), node.id);
                }
            },
            copy);
    }
    return name.isEmpty() ? noNode : parts.value(name.toLower());
}

} // namespace psy
