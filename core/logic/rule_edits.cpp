#include "core/logic/rule_edits.h"

#include "core/author/entity_classes.h"
#include "core/author/place_edits.h"
#include "core/level/holders.h"
#include "core/level/queries.h"
#include "core/logic/cutscene.h"

#include <QMap>

namespace psy {
namespace {

bool standsFor(const Level& level, NodeId id, Role role) {
    return !resolve(level, std::array{NodeRef{id}}, role).empty();
}

bool ownerSuits(const Level& level, NodeId owner, Role role) {
    return level[owner].kind() == NodeKind::Domain ? suits(level[owner], role) : standsFor(level, owner, role);
}

std::vector<NodeRef> stillSuiting(const Level& level, std::vector<NodeRef> refs, Role role) {
    std::erase_if(refs, [&](NodeRef ref) { return !standsFor(level, ref.id, role); });
    refs.resize(role == Role::Place ? std::min<std::size_t>(refs.size(), 1) : refs.size());
    return refs;
}

Event usualEvent(const Level& level, NodeId owner) {
    if (level[owner].kind() == NodeKind::Trigger) {
        return Event::Enters;
    }
    for (const Event event :
         {Event::MoverArrives, Event::CounterReaches, Event::TimerFires, Event::CutsceneEnds, Event::Enters}) {
        if (ownerSuits(level, owner, kindOf(event).role)) {
            return event;
        }
    }
    const EntityClass* known = level[owner].kind() == NodeKind::Entity ? classOf(level[owner]) : nullptr;
    if (known && known->category == EntityClass::Category::Enemies) {
        return Event::EnemiesDead;
    }
    return known && known->category == EntityClass::Category::Pickups ? Event::PickupTaken : Event::LevelStarts;
}

} // namespace

Rule newRuleFor(const Level& level, NodeId owner) {
    Rule rule;
    setEvent(level, owner, rule, usualEvent(level, owner));
    return rule;
}

void setEvent(const Level& level, NodeId owner, Rule& rule, Event event) {
    if (std::exchange(rule.event, event) == event) {
        return;
    }
    const Role role = kindOf(event).role;
    rule.subjects = stillSuiting(level, rule.subjects, role);
    if (rule.subjects.empty() && ownerSuits(level, owner, role)) {
        rule.subjects = {{owner}};
    }
}

Action newActionFor(const Level& level, NodeId owner, const Rule& rule, Verb verb) {
    const bool isSubject = std::ranges::find(rule.subjects, NodeRef{owner}) != rule.subjects.end();
    const bool goesNowhere = verb == Verb::Throw || (verb == Verb::Teleport && isSubject);
    return newAction(verb, !goesNowhere && ownerSuits(level, owner, kindOf(verb).role) ? NodeIds{owner} : NodeIds());
}

Action carriedOver(const Level& level, const Action& old, Action fresh) {
    if (old.verb == fresh.verb) {
        return old;
    }
    if (auto targets = stillSuiting(level, old.targets, kindOf(fresh.verb).role); !targets.empty()) {
        fresh.targets = std::move(targets);
    }
    for (const Parameter& parameter : kindOf(fresh.verb).parameters) {
        const auto isSame = [&](const Parameter& other) {
            return other.member == parameter.member && qstrcmp(other.hint.label, parameter.hint.label) == 0;
        };
        if (std::ranges::any_of(kindOf(old.verb).parameters, isSame)) {
            std::visit([&](auto member) { fresh.*member = old.*member; }, parameter.member);
        }
        if (const auto* number = std::get_if<float Action::*>(&parameter.member)) {
            fresh.** number = std::clamp(fresh.**number, parameter.hint.low, parameter.hint.high);
        }
    }
    return fresh;
}

NodeId nearestSuiting(const Level& level, NodeId id, Role role) {
    if (id != rootNode && standsFor(level, id, role)) {
        return id;
    }
    for (const Node* above = level.find(level[id].parent); above; above = level.find(above->parent)) {
        if (!isHolder(level, above->id) && ownerSuits(level, above->id, role)) {
            return above->id;
        }
    }
    return noNode;
}

NodeIds nodesSuiting(const Level& level, Role role) {
    NodeIds ids;
    level.forEach([&](const Node& node) {
        if (suits(node, role) && !isHolder(level, node.id)) {
            ids.push_back(node.id);
        }
    });
    return ids;
}

void addTargets(const Level& level, std::vector<NodeRef>& refs, Role role, const NodeIds& picked) {
    std::ranges::copy(refsTo(picked), std::back_inserter(refs));
    if (role == Role::Place && !refs.empty()) {
        refs = {refs.back()};
    }
    QSet<NodeId> taken;
    std::erase_if(refs, [&](NodeRef ref) {
        const bool isDropped = !level.find(ref.id) || taken.contains(ref.id);
        taken.insert(ref.id);
        return isDropped;
    });
}

QStringList flagNames(const Level& level) {
    QMap<QString, QString> byKey;
    const auto take = [&](const QString& name) {
        if (const QString key = flagKey(name); !key.isEmpty() && !byKey.contains(key)) {
            byKey.insert(key, name.simplified());
        }
    };
    const auto takeFrom = [&](const Action& action) {
        for (const Parameter& parameter : kindOf(action.verb).parameters) {
            if (parameter.names == Parameter::Names::Flag) {
                take(action.*std::get<QString Action::*>(parameter.member));
            }
        }
    };
    forEachRule(level, [&](RulePlace, const Rule& rule) {
        take(rule.condition == Condition::Always ? QString() : rule.flag);
        std::ranges::for_each(rule.actions, takeFrom);
    });
    for (const NodeId id : cutscenesOf(level)) {
        level[id].components.find<Cutscene>()->forEachBlock(
            [&](const Track&, const Block& block) { takeFrom(block.action); });
    }
    return byKey.values();
}

NodeId addLogicNode(Level& level, NodeId near, const Vec3& position, LogicNode kind) {
    constexpr std::array names{"logic", "timer", "counter"};
    Node node{Helper{freeName(level, names[static_cast<std::size_t>(kind)]), position}};
    if (kind == LogicNode::Timer) {
        node.components.set(Timer());
    } else if (kind == LogicNode::Counter) {
        node.components.set(Counter());
    }
    const NodeId id = level.add(domainOf(level, near), std::move(node));
    addRule(level, id, newRuleFor(level, id));
    return id;
}

} // namespace psy
