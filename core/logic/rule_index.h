#pragma once

#include "core/logic/rules.h"

#include <QHash>

namespace psy {

/// Every rule of a level, with the nodes that they name and link. Rules are given by their number in `places`.
class RuleIndex {
public:
    struct Use {
        std::size_t rule = 0;
        /// Nothing for the link from a subject to the node that keeps the rule.
        std::optional<std::size_t> action;
    };
    /// One for all the rules that lead from one node to another.
    struct Link {
        NodeId from = noNode, to = noNode;
        std::vector<Use> uses;
    };

    explicit RuleIndex(Level level = {});

    const Level& level() const { return m_level; }
    const std::vector<RulePlace>& places() const { return m_places; }
    const Rule& rule(std::size_t number) const { return *findRule(m_level, m_places[number]); }
    /// From subjects to targets. A rule with no subject leads from its own node, unless that is a domain.
    const std::vector<Link>& links() const { return m_links; }

    /// The rules whose subjects or targets are among these nodes, or are groups that hold them, in order.
    std::vector<std::size_t> naming(const NodeIds& ids) const;
    /// The same for the nodes and all under them, with the rules that those keep.
    std::vector<std::size_t> concerning(const NodeIds& ids) const;

private:
    void addRuleAt(std::size_t number);
    NodeIds takeNamed(std::size_t number, std::span<const NodeRef> refs);
    void link(NodeId from, NodeId to, Use use);

    Level m_level;
    std::vector<RulePlace> m_places;
    std::vector<Link> m_links;
    QHash<std::pair<NodeId, NodeId>, std::size_t> m_linkByEnds;
    QHash<NodeId, std::vector<std::size_t>> m_namedBy;
};

} // namespace psy
