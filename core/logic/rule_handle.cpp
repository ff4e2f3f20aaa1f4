#include "core/logic/rule_handle.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/level/queries.h"

#include <map>
#include <set>

namespace psy {
namespace {

/// Where an item of a list has gone.
template <class T>
std::optional<std::size_t> followedIndex(const std::vector<T>& before, std::size_t index, const std::vector<T>& after) {
    if (&before == &after) {
        return index;
    }
    const auto [oldFirst, newFirst] = std::ranges::mismatch(before, after);
    const auto [oldEnd, newEnd] = std::mismatch(before.rbegin(), std::reverse_iterator(oldFirst), after.rbegin(),
                                                std::reverse_iterator(newFirst));
    const auto item = before.begin() + static_cast<std::ptrdiff_t>(index);
    if (item < oldFirst) {
        return index;
    }
    if (item >= oldEnd.base()) {
        return index + after.size() - before.size();
    }
    // Only among those that changed, so that a rule which was edited is not taken for its untouched duplicate.
    if (const auto moved = std::find(newFirst, newEnd.base(), *item); moved != newEnd.base()) {
        return moved - after.begin();
    }
    return before.size() == after.size() ? std::optional(index) : std::nullopt;
}

template <class T>
void rearrangeItem(std::vector<T>& list, std::size_t index, Rearrangement how) {
    const auto item = list.begin() + static_cast<std::ptrdiff_t>(index);
    if (how == Rearrangement::Remove) {
        list.erase(item);
    } else if (how == Rearrangement::Duplicate) {
        list.insert(item + 1, T(*item));
    } else if (const std::size_t other = how == Rearrangement::MoveUp ? index - 1 : index + 1; other < list.size()) {
        std::swap(*item, list[other]);
    }
}

Error ruleIsGone() {
    return Error(Tr::tr("It has been deleted meanwhile."));
}

template <class T>
T foundOrThrow(const std::optional<T>& found) {
    return found ? *found : throw ruleIsGone();
}

} // namespace

RuleHandle::RuleHandle(const Level& level, NodeId owner, LoneAction lone)
    : m_place{owner, 0}, m_action(0), m_lone(std::make_shared<const LoneAction>(std::move(lone))) {
    m_seen.set(Rules{{Rule{.actions = {*m_lone->find(level)}}}});
}

RuleHandle RuleHandle::ofAction(std::size_t index) const {
    RuleHandle handle = *this;
    handle.m_action = index;
    return handle;
}

Role RuleHandle::role() const {
    return m_action ? kindOf(rule().actions[*m_action].verb).role : kindOf(rule().event).role;
}

const std::vector<NodeRef>& RuleHandle::refs() const {
    return m_action ? rule().actions[*m_action].targets : rule().subjects;
}

bool RuleHandle::allows(Rearrangement how) const {
    const std::size_t index = m_action.value_or(m_place.index);
    const std::size_t count = m_action ? rule().actions.size() : m_seen.find<Rules>()->list.size();
    return how == Rearrangement::MoveUp ? index > 0 : how != Rearrangement::MoveDown || index + 1 < count;
}

std::optional<RulePlace> RuleHandle::placeIn(const Level& level) const {
    const Node* owner = level.find(m_place.owner);
    const Rules* now = owner && !m_lone ? owner->components.find<Rules>() : nullptr;
    const auto index = now ? followedIndex(m_seen.find<Rules>()->list, m_place.index, now->list) : std::nullopt;
    return index ? std::optional(RulePlace{m_place.owner, *index}) : std::nullopt;
}

const Rule* RuleHandle::ruleIn(const Level& level) const {
    const auto place = placeIn(level);
    return place ? findRule(level, *place) : nullptr;
}

std::optional<std::size_t> RuleHandle::actionIndexIn(const Rule& now) const {
    const auto index = followedIndex(rule().actions, *m_action, now.actions);
    return index && now.actions[*index].verb == rule().actions[*m_action].verb ? index : std::nullopt;
}

const Action* RuleHandle::actionIn(const Level& level) const {
    if (m_lone) {
        const Action* found = m_lone->find(level);
        return found && found->verb == rule().actions.front().verb ? found : nullptr;
    }
    const Rule* now = m_action ? ruleIn(level) : nullptr;
    const auto index = now ? actionIndexIn(*now) : std::nullopt;
    return index ? &now->actions[*index] : nullptr;
}

void RuleHandle::changeRule(Level& level, const std::function<void(Rule&)>& change) const {
    const RulePlace place = foundOrThrow(placeIn(level));
    changeRules(level, place.owner, [&](std::vector<Rule>& list) { change(list[place.index]); });
}

void RuleHandle::changeAction(Level& level, const std::function<void(Action&)>& change) const {
    if (!m_lone) {
        changeRule(level, [&](Rule& now) { change(now.actions[foundOrThrow(actionIndexIn(now))]); });
    } else if (actionIn(level)) {
        m_lone->change(level, change);
    } else {
        throw ruleIsGone();
    }
}

void RuleHandle::changeRefs(Level& level, const std::function<void(std::vector<NodeRef>&)>& change) const {
    if (m_action) {
        changeAction(level, [&](Action& now) { change(now.targets); });
    } else {
        changeRule(level, [&](Rule& now) { change(now.subjects); });
    }
}

void RuleHandle::rearrange(Level& level, Rearrangement how) const {
    if (m_action) {
        changeRule(level, [&](Rule& now) { rearrangeItem(now.actions, foundOrThrow(actionIndexIn(now)), how); });
    } else {
        const RulePlace place = foundOrThrow(placeIn(level));
        changeRules(level, place.owner, [&](std::vector<Rule>& list) { rearrangeItem(list, place.index, how); });
    }
}

void changeRules(Level& level, NodeId owner, const std::function<void(std::vector<Rule>&)>& change) {
    if (!level.find(owner)) {
        throw ruleIsGone();
    }
    if (isLocked(level, owner)) {
        throw Error(Tr::tr("'%1' is locked. Unlock it to change its rules.").arg(level[owner].name()));
    }
    auto rules = level[owner].components.get<Rules>();
    change(rules.list);
    if (const Rules* before = level[owner].components.find<Rules>(); before ? *before == rules : rules.list.empty()) {
        return;
    }
    Components& components = level.edit(owner).components;
    const bool isUnneeded = rules.list.empty() && level[owner].kind() != NodeKind::Helper;
    isUnneeded ? components.remove<Rules>() : components.set(std::move(rules));
}

std::size_t removeRules(Level& level, std::span<const RuleHandle> rules) {
    std::map<NodeId, std::set<std::size_t>> doomed;
    std::size_t locked = 0;
    for (const RuleHandle& handle : rules) {
        if (const auto place = handle.placeIn(level); place && isLocked(level, place->owner)) {
            ++locked;
        } else if (place) {
            doomed[place->owner].insert(place->index);
        }
    }
    for (const auto& entry : doomed) {
        changeRules(level, entry.first, [&](std::vector<Rule>& list) {
            std::vector<Rule> all = std::exchange(list, {});
            for (std::size_t index = 0; index < all.size(); ++index) {
                if (!entry.second.contains(index)) {
                    list.push_back(std::move(all[index]));
                }
            }
        });
    }
    return locked;
}

} // namespace psy
