#include "core/author/prefabs/part_changes.h"

#include "core/author/edit_vars.h"
#include "core/author/place_edits.h"
#include "core/author/prefabs/overrides.h"
#include "core/author/prefabs/part_looks.h"
#include "core/author/prefabs/part_values.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"

#include <map>

namespace psy {
namespace {

using Aspect = PartChange::Aspect;

EditVars variablesOfPart(const Node& node) {
    return EditVars(scriptOf(node).value_or(Script()).editVars);
}

/// How many copies deep it goes, with itself.
int nestingOf(const Level& level, NodeId id) {
    int nesting = 0;
    for (const NodeId child : *level[id].children) {
        nesting = std::max(nesting, nestingOf(level, child));
    }
    return nesting + (isPrefabCopy(&level[id]) ? 1 : 0);
}

/// Compares two states of one node, as a part of one of the copies round it.
class PartComparison {
public:
    PartComparison(const Level& before, const Level& level, NodeId id, NodeId copy, PartChanges& changes)
        : m_before(before), m_level(level), m_id(id), m_copy(copy), m_was(before.find(id)), m_now(level.find(id)),
          m_changes(changes) {}

    void run() {
        const auto isIn = [this](const Level& in) { return in.find(m_id) && isWithin(in, m_id, m_copy); };
        const auto isPartIn = [&](const Level& in) { return isIn(in) && !isCollisionPart(in[m_id]); };
        const bool wasIn = isPartIn(m_before), isInNow = isPartIn(m_level);
        const PartKey oldKey = wasIn ? keyIn(m_before, m_id, m_copy) : 0;
        m_key = isInNow ? keyIn(m_level, m_id, m_copy) : 0;
        const bool stays = wasIn && isInNow && oldKey == m_key && m_was->kind() == m_now->kind();
        if (wasIn && !stays) {
            m_changes.push_back({Aspect::Removal, oldKey, m_copy, m_id});
        }
        if (isInNow && (!stays || awaitsBaking())) {
            addEveryAspect(m_changes, m_level, m_id, m_copy);
        } else if (stays) {
            comparePlace();
            compareRecord();
            compareGeometry();
            compareVariables();
            compareComponents();
        }
    }

private:
    PartChange& add(Aspect aspect) { return m_changes.emplace_back(PartChange{aspect, m_key, m_copy, m_id}); }

    bool isOwn(const QString& variable) const { return isOwnValue(m_level, m_id, m_copy, variable); }

    /// A mirror of the copy itself is its own affair.
    bool awaitsBaking() const {
        for (NodeId id = m_id; id != m_copy; id = m_level[id].parent) {
            if (m_level[id].remainder) {
                return true;
            }
        }
        return false;
    }

    bool hasMoved() const {
        if (m_level[m_now->parent].kind() != NodeKind::Domain) {
            return !hasSamePlace(*m_was, *m_now);
        }
        const float reach =
            frameOf(m_before, m_copy).translation().norm() + frameOf(m_level, m_copy).translation().norm();
        return m_now->kind() != NodeKind::Domain &&
               !isNearlyEqual(placeInCopy(m_before, m_id, m_copy), placeInCopy(m_level, m_id, m_copy), reach);
    }

    void comparePlace() {
        if (m_id != m_copy && (m_was->parent != m_now->parent || hasMoved())) {
            add(Aspect::Place);
        }
        if (m_was->children != m_now->children) {
            add(Aspect::Order);
        }
    }

    void compareRecord() {
        if (m_id != m_copy && m_was->name() != m_now->name()) {
            add(Aspect::Name);
        }
        if (!hasSameSettings(*m_was, *m_now) || m_was->linkedMesh != m_now->linkedMesh) {
            add(Aspect::Settings);
        }
    }

    bool hasOtherCollisionParts() const {
        const auto differs = [this](const Level& in, const Level& other) {
            return std::ranges::any_of(*in[m_id].children, [&](NodeId child) {
                return other.find(child) != &in[child] && isCollisionPart(in[child]);
            });
        };
        return differs(m_level, m_before) || differs(m_before, m_level);
    }

    void compareGeometry() {
        const bool isRepainted = !looksAlike(*m_now, *m_was);
        const bool sharesLook = !isOwn({}) && (isRepainted || overrideOf(*m_was, {}) != overrideOf(*m_now, {}));
        if (sharesLook) {
            add(Aspect::Look);
        }
        if (!m_now->mesh()) {
            return;
        }
        const bool isOwnPaint =
            isRepainted && isOwn({}) && m_was->collision() == m_now->collision() && hasSameShape(*m_was, *m_now);
        if (sharesLook || hasOtherCollisionParts() || (!isOwnPaint && !sharesGeometry(*m_was, *m_now))) {
            add(Aspect::Geometry).looks = isOwn({}) ? noNode : m_id;
        }
    }

    void compareVariables() {
        if (m_was == m_now || !scriptOf(*m_now)) {
            return;
        }
        if (!scriptOf(*m_was) || variablesOfPart(*m_was).notUnderstood() != variablesOfPart(*m_now).notUnderstood()) {
            add(Aspect::Variables);
        }
        QStringList names = changedVariables(*m_was, *m_now);
        for (const Override& old : m_was->components.get<Overrides>().list) {
            names.append(overrideOf(*m_now, old.variable) != old.prefab ? old.variable : QString());
        }
        for (const Override& added : m_now->components.get<Overrides>().list) {
            names.append(overrideOf(*m_was, added.variable) ? QString() : added.variable);
        }
        names.removeDuplicates();
        for (const QString& name : names) {
            if (!name.isEmpty() && !isOwn(name)) {
                add(Aspect::Variables).variable = name;
            }
        }
    }

    void compareComponents() {
        for (const ComponentType* type : componentTypes()) {
            const ComponentType::Value *was = m_was->components.find(*type), *now = m_now->components.find(*type);
            if ((was || now) && isCarriedAlone(*type, m_id == m_copy) && !isSameValue(*type, was, now)) {
                add(Aspect::Components).type = type;
            }
        }
    }

    const Level &m_before, &m_level;
    const NodeId m_id, m_copy;
    const Node *const m_was, *const m_now;
    PartChanges& m_changes;
    PartKey m_key = 0;
};

} // namespace

NodeIds touchedParts(const Level& before, const Level& level) {
    NodeIds touched, carriers;
    for (const NodeId id : level.changedSince(before)) {
        const Node *was = before.find(id), *now = level.find(id);
        const bool isIn = now && (copyAt(level, id) != noNode || now->components.has<PrefabPart>());
        if (!isIn && !(was && copyAt(before, id) != noNode)) {
            continue;
        }
        touched.push_back(id);
        if (was && now && (was->parent != now->parent || isPrefabCopy(was) != isPrefabCopy(now) || now->remainder)) {
            carriers.push_back(id);
        }
        if (now && now->components.has<DomainOrigin>()) {
            carriers.push_back(now->parent);
        }
        if (now && isCollisionPart(*now)) {
            touched.push_back(now->parent);
        }
    }
    std::ranges::copy(nodesUnder(level, carriers), std::back_inserter(touched));
    std::vector<std::pair<int, NodeId>> byDepth;
    byDepth.reserve(touched.size());
    for (const NodeId id : touched) {
        byDepth.emplace_back(depthOf(level.find(id) ? level : before, id), id);
    }
    std::ranges::sort(byDepth);
    byDepth.erase(std::unique(byDepth.begin(), byDepth.end()), byDepth.end());
    touched.resize(byDepth.size());
    std::ranges::transform(byDepth, touched.begin(), [](const auto& each) { return each.second; });
    return touched;
}

std::vector<PrefabEdit> prefabEdits(const Level& before, const Level& level, const NodeIds& touched) {
    // Each with one of its copies, in the order in which they are met.
    std::vector<std::pair<NodeId, PrefabEdit>> edits;
    QHash<QString, std::size_t> numbers;
    const auto changesOf = [&](NodeId copy) -> PartChanges& {
        const QString& prefab = prefabOf(level[copy]).prefab;
        if (!numbers.contains(prefab)) {
            numbers.insert(prefab, edits.size());
            edits.emplace_back(copy, PrefabEdit{prefab});
        }
        return edits[numbers.value(prefab)].second.changes;
    };
    for (const NodeId id : touched) {
        if (isPrefabCopy(level.find(id)) && !staysCopy(before, level, id)) {
            changesOf(id);
        }
        NodeIds copies = level.find(id) ? copiesAround(level, id) : NodeIds();
        for (const NodeId copy : before.find(id) ? copiesAround(before, id) : NodeIds()) {
            if (std::ranges::count(copies, copy) == 0) {
                copies.push_back(copy);
            }
        }
        for (const NodeId copy : copies) {
            PartChanges found;
            if (staysCopy(before, level, copy) && prefabOf(before[copy]).baked == prefabOf(level[copy]).baked) {
                PartComparison(before, level, id, copy, found).run();
            }
            if (!found.empty()) {
                std::ranges::copy(found, std::back_inserter(changesOf(copy)));
            }
        }
    }
    std::multimap<int, PrefabEdit*> byNesting;
    for (auto& [copy, edit] : edits) {
        byNesting.emplace(nestingOf(level, copy), &edit);
    }
    std::vector<PrefabEdit> ordered;
    ordered.reserve(edits.size());
    for (const auto& each : byNesting) {
        ordered.push_back(std::move(*each.second));
    }
    return ordered;
}

void addEveryAspect(PartChanges& changes, const Level& level, NodeId id, NodeId copy) {
    const Node& node = level[id];
    const PartKey key = keyIn(level, id, copy);
    const bool sharesLook = !isOwnValue(level, id, copy, {});
    const auto addIf = [&](bool applies, Aspect aspect) {
        if (applies) {
            changes.push_back({aspect, key, copy, id, {}, nullptr, sharesLook ? id : noNode});
        }
    };
    addIf(id != copy, Aspect::Place);
    addIf(node.children->size() > 1, Aspect::Order);
    addIf(true, Aspect::Settings);
    addIf(node.mesh() != nullptr, Aspect::Geometry);
    addIf(sharesLook && hasOverridableLook(node), Aspect::Look);
    addIf(scriptOf(node).has_value(), Aspect::Variables);
    addIf(true, Aspect::Components);
}

QStringList changedVariables(const Node& was, const Node& now) {
    const EditVars old = variablesOfPart(was), present = variablesOfPart(now);
    QStringList names;
    for (const EditVars* each : {&present, &old}) {
        for (const EditVars::Variable& variable : each->variables()) {
            const EditVars::Variable *first = old.find(variable.name), *second = present.find(variable.name);
            if (!first || !second || first->value != second->value) {
                names.append(variable.name);
            }
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace psy
