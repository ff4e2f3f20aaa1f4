#pragma once

#include "core/mesh/cutting/basics.h"

namespace psy::csg {

inline Box3 widened(const Box3& box, float margin) {
    return {box.min() - Vec3::Constant(margin), box.max() + Vec3::Constant(margin)};
}

inline bool overlap(const Box3& one, const Box3& other) {
    const float *low = one.min().data(), *high = one.max().data();
    const float *otherLow = other.min().data(), *otherHigh = other.max().data();
    return low[0] <= otherHigh[0] && otherLow[0] <= high[0] && low[1] <= otherHigh[1] && otherLow[1] <= high[1] &&
           low[2] <= otherHigh[2] && otherLow[2] <= high[2];
}

/// Finds the numbered boxes that overlap. The order in which it does differs between standard libraries.
class BoxTree {
public:
    struct Item {
        Box3 box;
        u32 number;
    };

    void clear() { m_items.clear(); }
    void add(const Box3& box, u32 number) { m_items.push_back({box, number}); }
    /// Call it after adding and before asking.
    void build();

    std::span<const Item> items() const { return m_items; }
    const Box3& bounds() const { return m_branches[0].box; }

    void forEachIn(const Box3& box, const auto& visit) const {
        for (u32 at = 0; at < m_branches.size();) {
            const Branch& branch = m_branches[at];
            const bool isHit = overlap(branch.box, box);
            if (isHit && branch.after == at + 1) {
                for (u32 item = branch.firstItem; item < branch.endItem; ++item) {
                    if (overlap(m_items[item].box, box)) {
                        visit(m_items[item].number);
                    }
                }
            }
            at = isHit ? at + 1 : branch.after;
        }
    }

    /// Each pair of one of its own and one of the other's. With itself, each pair of two boxes once.
    void forEachPair(const BoxTree& other, const auto& visit, u32 mine = 0, u32 theirs = 0) const {
        const Branch &one = m_branches[mine], &two = other.m_branches[theirs];
        if (!overlap(one.box, two.box)) {
            return;
        }
        const bool isSame = &one == &two;
        if (one.after == mine + 1 && two.after == theirs + 1) {
            for (u32 first = one.firstItem; first < one.endItem; ++first) {
                for (u32 second = isSame ? first + 1 : two.firstItem; second < two.endItem; ++second) {
                    if (overlap(m_items[first].box, other.m_items[second].box)) {
                        visit(m_items[first].number, other.m_items[second].number);
                    }
                }
            }
        } else if (isSame) {
            const u32 second = m_branches[mine + 1].after;
            forEachPair(other, visit, mine + 1, mine + 1);
            forEachPair(other, visit, mine + 1, second);
            forEachPair(other, visit, second, second);
        } else if (one.after - mine > two.after - theirs) {
            forEachPair(other, visit, mine + 1, theirs);
            forEachPair(other, visit, m_branches[mine + 1].after, theirs);
        } else {
            forEachPair(other, visit, mine, theirs + 1);
            forEachPair(other, visit, mine, other.m_branches[theirs + 1].after);
        }
    }

private:
    /// Its two halves follow it, unless it is a leaf.
    struct Branch {
        Box3 box;
        u32 firstItem, endItem;
        /// The first branch that is not under it.
        u32 after;
    };
    void addBranch(u32 firstItem, u32 endItem);

    std::vector<Item> m_items;
    std::vector<Branch> m_branches;
};

} // namespace psy::csg
