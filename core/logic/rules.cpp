#include "core/logic/rules.h"

#include "core/level/component_type.h"
#include "core/logic/rule_kinds.h"

namespace psy {

PSY_COMPONENT(Rules);
PSY_COMPONENT(Timer);
PSY_COMPONENT(Counter);

NodeIds Rules::actedOn(NodeId /*owner*/) const {
    NodeIds ids;
    const auto take = [&](const std::vector<NodeRef>& refs) {
        std::ranges::transform(refs, std::back_inserter(ids), &NodeRef::id);
    };
    for (const Rule& rule : list) {
        if (!rule.isOn) {
            continue;
        }
        if (rule.event == Event::PickupTaken) {
            take(rule.subjects);
        }
        for (const Action& action : rule.actions) {
            if (kindOf(action.verb).role == Role::Thing) {
                take(action.targets);
            }
        }
    }
    return ids;
}

void forEachRule(const Level& level, const std::function<void(RulePlace, const Rule&)>& visit) {
    level.forEach([&](const Node& node) {
        const auto* rules = node.components.find<Rules>();
        for (std::size_t index = 0; rules && index < rules->list.size(); ++index) {
            visit({node.id, index}, rules->list[index]);
        }
    });
}

const Rule* findRule(const Level& level, RulePlace place) {
    const Node* owner = level.find(place.owner);
    const Rules* rules = owner ? owner->components.find<Rules>() : nullptr;
    return rules && place.index < rules->list.size() ? &rules->list[place.index] : nullptr;
}

RulePlace addRule(Level& level, NodeId owner, Rule rule) {
    auto rules = level[owner].components.get<Rules>();
    const RulePlace place{owner, rules.list.size()};
    rules.list.push_back(std::move(rule));
    level.edit(owner).components.set(std::move(rules));
    return place;
}

QString flagKey(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace psy
