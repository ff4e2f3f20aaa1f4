#include "core/logic/rule_index.h"

#include "core/level/queries.h"
#include "core/logic/rule_kinds.h"

#include <set>

namespace psy {

RuleIndex::RuleIndex(Level level) : m_level(std::move(level)) {
    forEachRule(m_level, [&](RulePlace place, const Rule&) {
        m_places.push_back(place);
        addRuleAt(m_places.size() - 1);
    });
}

NodeIds RuleIndex::takeNamed(std::size_t number, std::span<const NodeRef> refs) {
    NodeIds ids;
    for (const NodeRef ref : refs) {
        if (m_level.find(ref.id)) {
            m_namedBy[ids.emplace_back(ref.id)].push_back(number);
        }
    }
    return ids;
}

void RuleIndex::link(NodeId from, NodeId to, Use use) {
    if (from == to) {
        return;
    }
    const std::size_t at = m_linkByEnds.value({from, to}, m_links.size());
    if (at == m_links.size()) {
        m_linkByEnds.insert({from, to}, at);
        m_links.push_back({from, to});
    }
    m_links[at].uses.push_back(use);
}

void RuleIndex::addRuleAt(std::size_t number) {
    // Past this many links, only the first subject leads to further targets, so that their number stays in proportion.
    constexpr std::size_t mostCrossLinks = 16;
    const Rule& added = rule(number);
    const NodeId owner = m_places[number].owner;
    const bool ownerHasPlace = m_level[owner].kind() != NodeKind::Domain;
    NodeIds sources = kindOf(added.event).role == Role::None ? NodeIds() : takeNamed(number, added.subjects);
    if (sources.empty() && ownerHasPlace) {
        sources = {owner};
    }
    bool namesOwner = std::ranges::find(sources, owner) != sources.end();
    std::size_t made = 0;
    for (std::size_t index = 0; index < added.actions.size(); ++index) {
        const Action& action = added.actions[index];
        for (const NodeId target :
             kindOf(action.verb).role == Role::None ? NodeIds() : takeNamed(number, action.targets)) {
            const std::size_t count = made < mostCrossLinks ? sources.size() : 1;
            for (const NodeId source : std::span(sources).first(count)) {
                link(source, target, {number, index});
            }
            made += count;
            namesOwner = namesOwner || target == owner;
        }
    }
    if (ownerHasPlace && !namesOwner) {
        for (const NodeId source : sources) {
            link(source, owner, {number});
        }
    }
}

std::vector<std::size_t> RuleIndex::naming(const NodeIds& ids) const {
    std::set<std::size_t> numbers;
    QSet<NodeId> visited;
    for (const NodeId id : ids) {
        for (const Node* node = m_level.find(id); node && !visited.contains(node->id);) {
            visited.insert(node->id);
            const std::vector<std::size_t> named = m_namedBy.value(node->id);
            numbers.insert(named.begin(), named.end());
            // A domain does not stand for what is in the domains under it.
            node = node->kind() == NodeKind::Domain ? nullptr : m_level.find(node->parent);
        }
    }
    return {numbers.begin(), numbers.end()};
}

std::vector<std::size_t> RuleIndex::concerning(const NodeIds& ids) const {
    const NodeIds all = nodesUnder(m_level, ids);
    const QSet<NodeId> owners(all.begin(), all.end());
    const std::vector<std::size_t> named = naming(all);
    std::vector<std::size_t> numbers;
    for (std::size_t number = 0; number < m_places.size(); ++number) {
        if (owners.contains(m_places[number].owner) || std::ranges::binary_search(named, number)) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

} // namespace psy
