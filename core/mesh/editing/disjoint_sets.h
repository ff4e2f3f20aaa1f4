#pragma once

#include "core/base/math.h"

#include <numeric>
#include <utility>
#include <vector>

namespace psy {

/// Numbers that are gathered into groups, each of which is named by its lowest.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    u32 find(u32 member) {
        while (m_parents[member] != member) {
            member = m_parents[member] = m_parents[m_parents[member]];
        }
        return member;
    }
    void join(u32 a, u32 b) {
        a = find(a);
        b = find(b);
        m_parents[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<u32> m_parents;
};

} // namespace psy
