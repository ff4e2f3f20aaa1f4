#pragma once

#include "core/mesh/cutting/soup.h"

#include <algorithm>

namespace psy::csg {

/// How many shells a place is in. That in the stock is known only on tools, since only they need it.
class Depth {
public:
    /// After going through a facet from its front, or with -1 from its back.
    Depth past(const Facet& facet, int direction) const {
        Depth after = *this;
        const int change = direction * facet.weight;
        if (facet.role == Role::Stock) {
            after.m_stock += change;
        } else if (facet.role == Role::Tool && !facet.isOfTangle) {
            after.m_tools += change;
        } else if (facet.role == Role::Tool) {
            const int before = depthIn(facet.part);
            std::erase_if(after.m_tangles, [&](const Tangle& tangle) { return tangle.part == facet.part; });
            if (before + change != 0) {
                after.m_tangles.push_back({facet.part, before + change});
            }
            after.m_tools += toolsGained(facet, change);
        }
        return after;
    }

    /// How many times a facet that has this place in front of it is kept. Negative if it is flipped.
    int layersOf(const Facet& facet, bool isUnion) const {
        const int isOutside = m_tools <= 0 ? 1 : 0;
        if (facet.role != Role::Tool) {
            return isOutside;
        }
        return (isOutside - (m_tools + toolsGained(facet, facet.weight) <= 0 ? 1 : 0)) * (isUnion ? 1 : -m_stock);
    }

private:
    /// A tool that crosses itself is counted apart, or where it is inside out it would undo another.
    struct Tangle {
        u32 part;
        int depth;
    };

    int depthIn(u32 part) const {
        const auto found = std::ranges::find(m_tangles, part, &Tangle::part);
        return found == m_tangles.end() ? 0 : found->depth;
    }
    int toolsGained(const Facet& facet, int change) const {
        const int before = depthIn(facet.part);
        return facet.isOfTangle ? (before + change > 0 ? 1 : 0) - (before > 0 ? 1 : 0) : change;
    }

    int m_stock = 0, m_tools = 0;
    std::vector<Tangle> m_tangles;
};

} // namespace psy::csg
