#include "core/mesh/cutting/box_tree.h"

#include <algorithm>

namespace psy::csg {

void BoxTree::build() {
    m_branches.clear();
    addBranch(0, static_cast<u32>(m_items.size()));
}

void BoxTree::addBranch(u32 firstItem, u32 endItem) {
    constexpr u32 mostInLeaf = 12;
    const auto first = m_items.begin() + firstItem, end = m_items.begin() + endItem;
    const std::size_t branch = m_branches.size();
    m_branches.push_back({Box3(), firstItem, endItem, 0});
    Box3 box;
    if (endItem - firstItem <= mostInLeaf) {
        std::for_each(first, end, [&](const Item& item) { box.extend(item.box); });
    } else {
        Box3 middles;
        std::for_each(first, end, [&](const Item& item) { middles.extend(item.box.min() + item.box.max()); });
        int axis = 0;
        middles.sizes().maxCoeff(&axis);
        const u32 half = (endItem - firstItem) / 2;
        std::nth_element(first, first + half, end, [axis](const Item& one, const Item& other) {
            return one.box.min()[axis] + one.box.max()[axis] < other.box.min()[axis] + other.box.max()[axis];
        });
        addBranch(firstItem, firstItem + half);
        addBranch(firstItem + half, endItem);
        box = m_branches[branch + 1].box.merged(m_branches[m_branches[branch + 1].after].box);
    }
    m_branches[branch].box = box;
    m_branches[branch].after = static_cast<u32>(m_branches.size());
}

} // namespace psy::csg
