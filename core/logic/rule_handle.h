#pragma once

#include "core/logic/rule_kinds.h"

namespace psy {

enum class Rearrangement { MoveUp, MoveDown, Duplicate, Remove };

/// A rule, or one of its actions, as it was seen in a level. It finds it again after edits that have moved or changed
/// it, since rules have no ids. Copies are cheap, and may go to any thread.
class RuleHandle {
public:
    /// An action that is in no rule, such as a cutscene's.
    struct LoneAction {
        /// Null if it is gone.
        std::function<const Action*(const Level&)> find;
        std::function<void(Level&, const std::function<void(Action&)>&)> change;
    };

    RuleHandle() = default;
    /// It is seen as the only action of a rule of `owner`, which cannot be changed or rearranged. It must be there.
    RuleHandle(const Level& level, NodeId owner, LoneAction lone);
    /// There must be a rule at that place.
    RuleHandle(const Level& level, RulePlace place) : m_place(place), m_seen(level[place.owner].components) {}
    RuleHandle ofAction(std::size_t index) const;
    bool isOfLoneAction() const { return m_lone != nullptr; }

    /// These four are as it was seen. The last two are of the action's targets, or else of the rule's subjects.
    RulePlace place() const { return m_place; }
    const Rule& rule() const { return m_seen.find<Rules>()->list[m_place.index]; }
    Role role() const;
    const std::vector<NodeRef>& refs() const;

    /// The first cannot move up, nor the last down.
    bool allows(Rearrangement how) const;

    /// Nothing, or null, if it is gone.
    std::optional<RulePlace> placeIn(const Level& level) const;
    const Rule* ruleIn(const Level& level) const;
    const Action* actionIn(const Level& level) const;

    /// These throw an Error if it is gone or its node is locked, and do not touch the level if nothing changes.
    void changeRule(Level& level, const std::function<void(Rule&)>& change) const;
    void changeAction(Level& level, const std::function<void(Action&)>& change) const;
    void changeRefs(Level& level, const std::function<void(std::vector<NodeRef>&)>& change) const;
    /// Among the rule's actions, or else among the node's rules.
    void rearrange(Level& level, Rearrangement how) const;

private:
    std::optional<std::size_t> actionIndexIn(const Rule& now) const;

    RulePlace m_place;
    std::optional<std::size_t> m_action;
    Components m_seen;
    std::shared_ptr<const LoneAction> m_lone;
};

/// Throws an Error if the node is gone or locked. A node that is left with no rules loses the component, unless it is
/// an editor-only one, which stays a logic node by it.
void changeRules(Level& level, NodeId owner, const std::function<void(std::vector<Rule>&)>& change);
/// Those of locked nodes stay, and are counted.
std::size_t removeRules(Level& level, std::span<const RuleHandle> rules);

} // namespace psy
