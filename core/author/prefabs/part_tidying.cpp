#include "core/author/prefabs/part_tidying.h"

#include "core/author/prefabs/overrides.h"
#include "core/author/prefabs/part_changes.h"
#include "core/author/prefabs/part_looks.h"
#include "core/author/prefabs/part_values.h"
#include "core/author/prefabs/prefab_edits.h"
#include "core/author/world_textures.h"
#include "core/base/error.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"

#include <map>

namespace psy {
namespace {

class PartTidier {
public:
    explicit PartTidier(Settling& settling)
        : m_before(settling.before), m_level(settling.level), m_notes(settling.notes) {}

    void tidy(NodeId id) {
        const NodeId owner = copyAbove(m_level, id);
        if (owner == noNode || isCollisionPart(m_level[id])) {
            drop<PrefabPart>(id);
        } else {
            refuseUnsound(id, owner);
            giveId(id, owner);
        }
        if (copyAt(m_level, id) == noNode) {
            drop<Overrides>(id);
        } else {
            lockTextures(id);
            keepChanges(id);
        }
    }

private:
    /// The parts that one copy has gained under one parent.
    struct Gained {
        NodeId copy = noNode;
        NodeIds parts;
    };

    template <class Component>
    void drop(NodeId id) {
        if (m_level[id].components.has<Component>()) {
            m_level.edit(id).components.remove<Component>();
        }
    }

    void refuseUnsound(NodeId id, NodeId owner) const {
        const Node& node = m_level[id];
        for (const NodeId copy : isPrefabCopy(&node) ? copiesAround(m_level, owner) : NodeIds()) {
            if (prefabOf(m_level[copy]).prefab == prefabOf(node).prefab) {
                throw Error(Tr::tr("The prefab '%1' cannot contain a copy of itself.").arg(prefabOf(node).name));
            }
        }
        if (const auto* origin = node.as<Helper>();
            origin && id == originOf(m_level, owner) && !origin->scale.isApproxToConstant(origin->scale.x(), 1e-4F)) {
            throw Error(Tr::tr("'%1' is a copy of a prefab with entities, so it can only be scaled evenly.")
                            .arg(m_level[owner].name()));
        }
    }

    QSet<qint64>& takenIn(NodeId copy) {
        const auto [entry, isNew] = m_taken.try_emplace(copy);
        for (const NodeId part : isNew ? directParts(m_before, copy) : NodeIds()) {
            entry->second.insert(partIdOf(m_before[part]));
        }
        return entry->second;
    }

    /// An edit that adds the same to several copies, as a re-import does, has added one part and not one for each.
    qint64 idForNewPart(NodeId id, NodeId copy) {
        const Node& node = m_level[id];
        Gained& first = m_gained[{prefabOf(m_level[copy]).prefab, keyIn(m_level, node.parent, copy)}];
        const std::size_t number = m_gainedUnder[node.parent]++;
        if (first.copy == noNode || first.copy == copy) {
            first.copy = copy;
            first.parts.push_back(id);
        } else if (number < first.parts.size()) {
            const Node& twin = m_level[first.parts[number]];
            const float reach = frameOf(m_level, copy).translation().norm();
            if (twin.kind() == node.kind() && (!node.mesh() || hasSameShape(twin, node)) &&
                (node.kind() == NodeKind::Domain ||
                 isNearlyEqual(placeInCopy(m_level, twin.id, first.copy), placeInCopy(m_level, id, copy), reach))) {
                return partIdOf(twin);
            }
        }
        return newPartId();
    }

    void giveId(NodeId id, NodeId owner) {
        qint64 part = partIdOf(m_level[id]);
        const NodeId oldOwner = m_before.find(id) ? copyAbove(m_before, id) : noNode;
        if (part != 0 && (oldOwner == owner || !staysCopy(m_before, m_level, owner))) {
            return;
        }
        if (part == 0 || staysCopy(m_before, m_level, oldOwner) || takenIn(owner).contains(part)) {
            part = idForNewPart(id, owner);
            m_level.edit(id).components.set(PrefabPart{part});
        }
        if (staysCopy(m_before, m_level, owner)) {
            takenIn(owner).insert(part);
        }
    }

    void lockTextures(NodeId id) {
        if (m_level[id].components.get<TextureLock>().isOn) {
            return;
        }
        drop<TextureLock>(id);
        const QString note = Tr::tr("The textures of a prefab stay locked, so that all its copies look the same.");
        if (m_before.find(id) && copyAt(m_before, id) != noNode && !m_notes.contains(note)) {
            m_notes.append(note);
        }
    }

    void keepChanges(NodeId id) {
        NodeId keeper = noNode;
        for (const NodeId copy : copiesAround(m_level, id)) {
            keeper = prefabOf(m_level[copy]).keepsChanges ? copy : keeper;
        }
        const Node* was = m_before.find(id);
        // Reverting and applying set the overrides themselves, and dropping textures only renumbers the others.
        if (keeper == noNode || !was || was->kind() != m_level[id].kind() || !staysCopy(m_before, m_level, keeper) ||
            !isWithin(m_before, id, keeper) ||
            was->components.get<Overrides>() != m_level[id].components.get<Overrides>() ||
            m_level.textures->size() < m_before.textures->size()) {
            return;
        }
        QStringList changed = changedVariables(*was, m_level[id]);
        if (!looksAlike(m_level[id], *was)) {
            changed.append(QString());
        }
        for (const QString& variable : changed) {
            if (!isOwnValue(m_level, id, keeper, variable)) {
                setOverride(m_level, id, variable, prefabOf(m_level[keeper]).prefab);
            }
        }
    }

    const Level& m_before;
    Level& m_level;
    Notes& m_notes;
    std::map<NodeId, QSet<qint64>> m_taken;
    /// By prefab and parent, for the first copy that has gained any.
    std::map<std::pair<QString, PartKey>, Gained> m_gained;
    QHash<NodeId, std::size_t> m_gainedUnder;
};

} // namespace

void unlinkWithoutOrigin(Settling& settling, const NodeIds& touched) {
    Level& level = settling.level;
    for (const NodeId id : touched) {
        if (isPrefabCopy(level.find(id)) && level[id].kind() == NodeKind::Domain && originOf(level, id) == noNode) {
            unlinkCopy(level, id);
            settling.notes.append(
                Tr::tr("'%1' has lost its origin, so it is no longer linked to its prefab.").arg(level[id].name()));
        }
    }
}

void tidyParts(Settling& settling, const NodeIds& touched) {
    PartTidier tidier(settling);
    for (const NodeId id : touched) {
        if (settling.level.find(id)) {
            tidier.tidy(id);
        }
    }
}

} // namespace psy
