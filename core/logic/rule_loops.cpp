#include "core/logic/rule_loops.h"

#include "core/logic/cutscene.h"
#include "core/logic/rule_kinds.h"

#include <deque>
#include <map>

namespace psy {
namespace {

/// Fires each rule in turn, as if its event had just happened, and follows all that comes of it at once.
class LoopFinder {
public:
    explicit LoopFinder(const Level& level) : m_level(level) {
        forEachRule(level, [&](RulePlace place, const Rule& rule) {
            if (!rule.isOn) {
                return;
            }
            const Role role = kindOf(rule.event).role;
            const NodeIds subjects = role == Role::None ? NodeIds{noNode} : resolve(level, rule.subjects, role);
            for (const NodeId id : subjects) {
                m_listeners[{rule.event, id}].push_back(m_rules.size());
            }
            if (!subjects.empty()) {
                m_rules.push_back({place, &rule, subjects.front()});
            }
        });
        for (const NodeId id : cutscenesOf(level)) {
            Rule& rule = m_ofScenes.emplace_back();
            const Cutscene scene = withinLimits(level[id].components.get<Cutscene>());
            for (const auto& [track, block] : blocksInOrder(scene)) {
                if (block->kind == BlockKind::Action && block->action.verb != Verb::Wait) {
                    rule.actions.push_back(block->action);
                }
            }
            m_scenes[id] = m_rules.size();
            m_rules.push_back({{id, wholeCutscene}, &rule, id});
        }
    }

    std::vector<RulePlace> find() {
        std::vector<RulePlace> loops;
        for (std::size_t first = 0; first < m_rules.size(); ++first) {
            if (const Known* looping = m_rules[first].hasFired ? nullptr : follow(first)) {
                loops.push_back(looping->place);
            }
        }
        return loops;
    }

private:
    struct Known {
        RulePlace place;
        const Rule* rule;
        NodeId subject;
        bool hasFired = false;
        bool isInLoop = false;
    };
    struct Run {
        std::deque<std::size_t> due;
        std::map<std::size_t, int> firings;
        std::map<NodeId, double> counts;
        /// One that is not here is as the first rule that asks needs it.
        QHash<QString, bool> flags;
    };

    /// The first rule to fire more often than any chain that ends would make it, unless its loop is known.
    const Known* follow(std::size_t first) {
        constexpr int mostFirings = 20;
        m_run = {{first}};
        if (const Known& start = m_rules[first]; start.rule->event == Event::CounterReaches) {
            m_run.counts[start.subject] = start.rule->number;
        }
        for (; !m_run.due.empty(); m_run.due.pop_front()) {
            const std::size_t index = m_run.due.front();
            Known& known = m_rules[index];
            if (known.isInLoop) {
                return nullptr;
            }
            if ((known.rule->once && m_run.firings.contains(index)) || !holds(*known.rule)) {
                continue;
            }
            known.hasFired = true;
            const std::size_t dueBefore = m_run.due.size();
            act(known);
            // One that sets nothing off may well be the end of many chains.
            if (int& firings = m_run.firings[index]; m_run.due.size() > dueBefore && ++firings > mostFirings) {
                for (const auto& [other, count] : m_run.firings) {
                    m_rules[other].isInLoop = count > 1;
                }
                return &known;
            }
        }
        return nullptr;
    }

    bool holds(const Rule& rule) {
        if (rule.condition == Condition::Always) {
            return true;
        }
        const bool wanted = rule.condition == Condition::FlagIsSet;
        const QString key = flagKey(rule.flag);
        return (m_run.flags[key] = m_run.flags.value(key, wanted)) == wanted;
    }

    /// A cutscene takes time, but the player can do nothing in it, so it is no wait.
    void act(const Known& known) {
        const NodeId ownScene = known.place.index == wholeCutscene ? known.place.owner : noNode;
        for (const Action& action : known.rule->actions) {
            if ((action.verb == Verb::Wait && action.seconds > 0) || action.verb == Verb::LoadLevel) {
                return;
            }
            if (action.verb == Verb::SetFlag || action.verb == Verb::ClearFlag) {
                m_run.flags[flagKey(action.text)] = action.verb == Verb::SetFlag;
            } else if (action.verb == Verb::Kill) {
                std::ranges::copy(listeners(Event::Respawns, noNode), std::back_inserter(m_run.due));
            } else if (action.verb == Verb::PlayCutscene) {
                for (const NodeId id : resolve(m_level, action.targets, Role::Cutscene)) {
                    if (id != ownScene && std::ranges::count(m_run.due, m_scenes[id]) == 0) {
                        m_run.due.push_back(m_scenes[id]);
                    }
                }
            } else if (kindOf(action.verb).role == Role::Counter) {
                std::ranges::for_each(resolve(m_level, action.targets, Role::Counter),
                                      [&](NodeId id) { count(id, action); });
            }
        }
        std::ranges::copy(listeners(Event::CutsceneEnds, ownScene), std::back_inserter(m_run.due));
    }

    void count(NodeId counter, const Action& action) {
        const double start = m_level[counter].components.get<Counter>().start;
        double& now = m_run.counts.try_emplace(counter, start).first->second;
        const double before = std::exchange(now, action.verb == Verb::Count ? now + action.amount : start);
        if (action.verb == Verb::ResetCounter) {
            return;
        }
        for (const std::size_t index : listeners(Event::CounterReaches, counter)) {
            if (const double number = m_rules[index].rule->number;
                (before < number && now >= number) || (before > number && now <= number)) {
                m_run.due.push_back(index);
            }
        }
    }

    const std::vector<std::size_t>& listeners(Event event, NodeId subject) { return m_listeners[{event, subject}]; }

    const Level& m_level;
    std::vector<Known> m_rules;
    std::map<std::pair<Event, NodeId>, std::vector<std::size_t>> m_listeners;
    /// Each cutscene counts as a rule with its actions.
    std::deque<Rule> m_ofScenes;
    std::map<NodeId, std::size_t> m_scenes;
    Run m_run;
};

} // namespace

std::vector<RulePlace> endlessLoops(const Level& level) {
    return LoopFinder(level).find();
}

} // namespace psy
