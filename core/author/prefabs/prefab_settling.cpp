// What settling does for prefabs: it reads from the difference which copies were edited, and carries that to the rest.
#include "core/author/prefabs/array_edits.h"
#include "core/author/prefabs/overrides.h"
#include "core/author/prefabs/part_carrier.h"
#include "core/author/prefabs/part_tidying.h"
#include "core/base/error.h"
#include "core/level/queries.h"
#include "core/level/spreading.h"
#include "core/level/transform_edits.h"

#include <set>

namespace psy {
namespace {

void sortByAspect(PartChanges& changes) {
    std::ranges::stable_sort(changes, {}, &PartChange::aspect);
}

/// Gives geometry the look that goes with it, which may come from another copy.
void joinLooks(PartChanges& changes) {
    QHash<PartKey, NodeId> looks;
    for (const PartChange& change : changes) {
        if (change.aspect == PartChange::Aspect::Look) {
            looks.insert(change.key, change.node);
        }
    }
    for (PartChange& change : changes) {
        change.looks = looks.value(change.key, change.looks);
    }
}

/// Brings all copies of one prefab into line with what an edit did to some.
class PrefabSpread {
public:
    PrefabSpread(Settling& settling, const PrefabEdit& edit)
        : m_settling(settling), m_level(settling.level), m_changes(edit.changes) {
        for (const NodeId copy : copiesOf(m_level, edit.prefab)) {
            (staysCopy(settling.before, m_level, copy) ? m_old : m_new).push_back(copy);
        }
        // A nested prefab's turn may have taken parts away.
        std::erase_if(m_changes, [this](const PartChange& change) {
            return !m_level.find(change.copy) ||
                   (change.aspect != PartChange::Aspect::Removal && !m_level.find(change.node));
        });
        std::erase_if(m_new, [this](NodeId copy) { return isMatchedFromOutside(copy); });
    }

    void run() {
        if (m_old.empty()) {
            return;
        }
        m_lead = m_changes.empty() ? m_old.front() : m_changes.front().copy;
        const QString name = prefabOf(m_level[m_lead]).name;
        NodeIds unlike = m_new;
        if (!m_changes.empty()) {
            carryChanges();
            std::ranges::copy_if(m_old, std::back_inserter(unlike),
                                 [this](NodeId copy) { return !isBakedAs(copy, m_lead); });
        }
        while (!unlike.empty()) {
            const auto rest = std::ranges::stable_partition(
                unlike, [this, first = unlike.front()](NodeId copy) { return isBakedAs(copy, first); });
            matchWhole(NodeIds(unlike.begin(), rest.begin()));
            unlike.erase(unlike.begin(), rest.begin());
        }
        if (m_conflicts) {
            m_settling.notes.append(Tr::tr("Copies of the prefab '%1' were changed in different ways, and now all "
                                           "follow '%2'. Unlink a copy to make it differ.")
                                        .arg(name, m_level[m_lead].name()));
        }
        if (m_newDiffers) {
            m_settling.notes.append(
                Tr::tr("The prefab '%1' is different in this level, so the new copy was made to match it.").arg(name));
        }
    }

private:
    bool isBakedAs(NodeId a, NodeId b) const {
        const SavedAffine &first = prefabOf(m_level[a]).baked, &second = prefabOf(m_level[b]).baked;
        return first == second || isNearlyEqual(first.value(), second.value());
    }

    /// Whether it lies in a new copy of a prefab that the level had, which is matched with all that is in it.
    bool isMatchedFromOutside(NodeId copy) {
        const NodeId outer = copyAbove(m_level, copy);
        if (outer == noNode || staysCopy(m_settling.before, m_level, outer)) {
            return false;
        }
        const auto [entry, isNew] = m_wasThere.try_emplace(prefabOf(m_level[outer]).prefab);
        if (isNew) {
            entry->second = std::ranges::any_of(copiesOf(m_level, entry->first), [this](NodeId other) {
                return staysCopy(m_settling.before, m_level, other);
            });
        }
        return entry->second || isMatchedFromOutside(outer);
    }

    /// Of several changes to one thing, the first counts. The copies that made the others are watched for what they
    /// lose.
    void carryChanges() {
        sortByAspect(m_changes);
        const auto others = std::ranges::stable_partition(
            m_changes, [this](const PartChange& change) { return isBakedAs(change.copy, m_lead); });
        std::map<std::tuple<PartChange::Aspect, PartKey, QString, QLatin1StringView>, std::size_t> numbers;
        std::set<std::pair<NodeId, std::size_t>> losers;
        PartChanges winners;
        for (const PartChange& change : m_changes) {
            const auto [entry, isNew] = numbers.try_emplace(
                {change.aspect, change.key, change.variable, change.type ? change.type->key : QLatin1StringView()},
                winners.size());
            if (!isNew) {
                losers.emplace(change.copy, entry->second);
            } else if (others.empty() || &change < &others.front()) {
                winners.push_back(change);
            } else {
                m_conflicts = true;
            }
        }
        joinLooks(winners);
        PartCarrier carrier(m_level, m_level);
        for (const NodeId copy : m_old) {
            const auto hasLost = [&](std::size_t number) { return losers.contains({copy, number}); };
            m_conflicts = (isBakedAs(copy, m_lead) && carrier.carry(winners, copy, hasLost)) || m_conflicts;
        }
        carrier.finish();
    }

    /// The level, with the model mirrored or sheared as another copy is.
    Level withModelBakedAs(NodeId model, NodeId copy) const {
        Level level = m_level;
        try {
            transformContents(level, model,
                              prefabOf(level[copy]).baked.value() * prefabOf(level[model]).baked.value().inverse());
            settleAlone(m_level, level, m_settling.progress.silent());
        } catch (const Error& error) {
            throw Error(Tr::tr("The copy '%1' is mirrored or sheared, and cannot take this change. %2")
                            .arg(m_level[copy].name(), error.message()));
        }
        return level;
    }

    /// What the model keeps to itself comes from a copy that shares it.
    PartChanges everythingOf(const Level& source, NodeId model) const {
        PartChanges changes;
        forEachPart(source, model, [&](const Node& node, PartKey key) {
            addEveryAspect(changes, source, node.id, model);
            for (const Override& each : node.components.get<Overrides>().list) {
                const auto [part, copy] = isOwnValue(source, node.id, model, each.variable)
                                              ? firstSharing(source, key, m_old, each.variable)
                                              : std::pair(noNode, noNode);
                if (part != noNode && source[part].kind() == node.kind()) {
                    changes.push_back(
                        {each.variable.isEmpty() ? PartChange::Aspect::Look : PartChange::Aspect::Variables, key, copy,
                         part, each.variable});
                }
            }
        });
        sortByAspect(changes);
        joinLooks(changes);
        return changes;
    }

    /// For copies that are new, and perhaps from another time or level, or that are not baked as the edited one is.
    void matchWhole(const NodeIds& copies) {
        const auto alike = std::ranges::find_if(m_old, [&](NodeId old) { return isBakedAs(old, copies.front()); });
        const NodeId model = m_changes.empty() && alike != m_old.end() ? *alike : m_lead;
        const bool isAlike = isBakedAs(model, copies.front());
        const Level source = isAlike || !m_level[model].mesh() ? m_level : withModelBakedAs(model, copies.front());
        const PartChanges changes = everythingOf(source, model);
        const bool watches = isAlike && m_changes.empty();
        PartCarrier carrier(m_level, source);
        for (const NodeId copy : copies) {
            const bool differs = carrier.carry(changes, copy, [watches](std::size_t) { return watches; });
            m_newDiffers = ((carrier.removeExtraParts(copy, model) || differs) && watches) || m_newDiffers;
            if (PrefabCopy named = prefabOf(m_level[copy]); named.name != prefabOf(source[model]).name) {
                named.name = prefabOf(source[model]).name;
                m_level.edit(copy).components.set(named);
            }
        }
        carrier.finish();
    }

    Settling& m_settling;
    Level& m_level;
    PartChanges m_changes;
    /// The copies that the level had before the edit, and those that it has gained.
    NodeIds m_old, m_new;
    NodeId m_lead = noNode;
    std::map<QString, bool> m_wasThere;
    bool m_conflicts = false, m_newDiffers = false;
};

Spread findPrefabSpread(Settling& settling) {
    const Level& before = settling.before;
    NodeIds touched = touchedParts(before, settling.level);
    if (touched.empty()) {
        return {};
    }
    const Level edited = settling.level;
    unlinkWithoutOrigin(settling, touched);
    followMovedItems(before, settling.level, touched);
    if (!settling.level.isSameAs(edited)) {
        touched = touchedParts(before, settling.level);
    }
    tidyParts(settling, touched);
    std::vector<PrefabEdit> edits = prefabEdits(before, settling.level, touched);
    if (edits.empty()) {
        return {};
    }
    return [edits = std::move(edits)](Settling& settled) {
        for (const PrefabEdit& edit : edits) {
            PrefabSpread(settled, edit).run();
        }
    };
}

const bool registeredPrefabs = registerSpreadFinder(findPrefabSpread);

} // namespace
} // namespace psy
