#include "core/logic/script/planned_rules.h"

#include "core/author/place_edits.h"
#include "core/base/error.h"
#include "core/base/names.h"
#include "core/level/own_clips.h"
#include "core/level/queries.h"
#include "core/logic/rule_kinds.h"
#include "core/logic/script/game_text.h"

#include <cmath>

namespace psy {
namespace {

/// Brings one member of an action into its range, and says whether the action can still work.
struct ParameterCleaner {
    bool operator()(QString Action::*member) const {
        QString& text = action.*member;
        if (parameter.names == Parameter::Names::Flag) {
            text = savedKeyPart(flagKey(text));
        } else if (parameter.names == Parameter::Names::Level || parameter.names == Parameter::Names::Function) {
            text = text.trimmed();
        } else if (parameter.names == Parameter::Names::Clip) {
            text = storableName(tidyClipPath(text));
        } else {
            text = (action.verb == Verb::Message ? gameMessage(text) : gameText(text)).trimmed();
        }
        return !(parameter.isNeeded && text.isEmpty());
    }
    bool operator()(float Action::*member) const {
        float& value = action.*member;
        value = std::clamp(std::isnan(value) ? Action().*member : value, parameter.hint.low, parameter.hint.high);
        return true;
    }
    bool operator()(Vec3 Action::*member) const {
        for (float& share : action.*member) {
            share = share > 0 ? std::min(share, 1.0F) : 0;
        }
        return true;
    }
    bool operator()(Power Action::*member) const { return action.*member >= Power{} && action.*member <= Power::All; }
    bool operator()(bool Action::* /*member*/) const { return true; }

    Action& action;
    const Parameter& parameter;
};

class RulePlanner {
public:
    RulePlanner(const Level& level, const MeshEntities& entities) : m_level(level), m_entities(entities) {}

    std::optional<Rule> planned(NodeId owner, Rule rule) const {
        const bool isKnown = static_cast<std::size_t>(rule.event) < eventKinds().size() &&
                             rule.condition >= Condition{} && rule.condition <= Condition::FlagIsClear;
        if (!rule.isOn || !isKnown || !resolveInPlace(rule.subjects, kindOf(rule.event).role)) {
            return {};
        }
        rule.flag = savedKeyPart(flagKey(rule.flag));
        for (Action& action : std::exchange(rule.actions, {})) {
            if (plan(action, owner, rule)) {
                rule.actions.push_back(std::move(action));
            }
        }
        return rule;
    }

    bool plan(Action& action, NodeId owner, const Rule& rule) const {
        return clean(action) && (action.verb != Verb::Throw || addOrigin(action, owner, rule));
    }

private:
    /// False if the role wants nodes and none is left.
    bool resolveInPlace(std::vector<NodeRef>& refs, Role role) const {
        NodeIds ids = resolve(m_level, refs, role);
        if (role == Role::Thing || role == Role::Pickup) {
            for (NodeId& id : ids) {
                id = m_entities.value(id, id);
            }
            ids = resolve(m_level, refsTo(ids), role);
        }
        // It may lie in a domain that is acted on, and Raz cannot do without it.
        std::erase_if(ids, [&](NodeId id) {
            const QString* scriptClass = scriptClassOf(m_level[id]);
            return (role == Role::Thing || role == Role::Pickup || role == Role::Enemy) && scriptClass &&
                   scriptClass->compare(playerStartClass, Qt::CaseInsensitive) == 0;
        });
        refs = refsTo(ids);
        return role == Role::None || !refs.empty();
    }

    bool clean(Action& action) const {
        const VerbKind& kind = kindOf(action.verb);
        return static_cast<std::size_t>(action.verb) < verbKinds().size() &&
               resolveInPlace(action.targets, kind.role) &&
               std::ranges::all_of(kind.parameters, [&](const Parameter& parameter) {
                   return std::visit(ParameterCleaner{action, parameter}, parameter.member);
               });
    }

    /// A domain is nowhere, so the rule's subject serves instead.
    bool addOrigin(Action& action, NodeId owner, const Rule& rule) const {
        const NodeIds origin =
            resolve(m_level, refsTo({owner, rule.subjects.empty() ? noNode : rule.subjects.front().id}), Role::Place);
        if (!origin.empty()) {
            action.targets.push_back({origin.front()});
        }
        return !origin.empty();
    }

    const Level& m_level;
    const MeshEntities& m_entities;
};

} // namespace

MeshEntities entitiesOfMeshes(const Level& level) {
    MeshEntities entities;
    level.forEach([&](const Node& node) {
        if (node.linkedMesh != noNode) {
            entities.insert(node.linkedMesh, node.id);
        }
    });
    return entities;
}

bool planAction(const Level& level, const MeshEntities& entities, NodeId owner, Action& action) {
    return RulePlanner(level, entities).plan(action, owner, {});
}

void planRules(const Level& level, const MeshEntities& entities, LogicPlan& plan) {
    const RulePlanner planner(level, entities);
    forEachRule(level, [&](RulePlace place, const Rule& rule) {
        try {
            if (std::optional<Rule> planned = planner.planned(place.owner, rule)) {
                plan.rules.push_back({place, std::move(*planned)});
            }
        } catch (const Error& error) {
            plan.refusals.push_back({place.owner, aboutRule(level, place, error.message())});
        }
    });
}

} // namespace psy
