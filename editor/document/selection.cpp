#include "editor/document/selection.h"

#include "core/level/queries.h"

namespace psy {

Elements::Elements(const ElementKind& kind, ElementsByNode byNode) {
    std::erase_if(byNode, [](const auto& entry) { return entry.second.empty(); });
    if (!byNode.empty()) {
        m_kind = &kind;
        m_byNode = std::move(byNode);
    }
}

std::size_t Elements::count() const {
    std::size_t count = 0;
    for (const auto& [node, ids] : byNode()) {
        count += ids.size();
    }
    return count;
}

const ElementsByNode& Elements::of(const ElementKind& kind) const {
    static const ElementsByNode none;
    return m_kind == &kind ? byNode() : none;
}

Elements Elements::followed(const Level& before, const Level& after) const {
    const auto isUntouched = [&](const auto& entry) { return before.find(entry.first) == after.find(entry.first); };
    if (std::ranges::all_of(byNode(), isUntouched)) {
        return *this;
    }
    ElementsByNode left;
    for (const auto& entry : byNode()) {
        if (const auto& [node, ids] = entry; after.find(node)) {
            left[node] = isUntouched(entry) ? ids : m_kind->follow(before[node], after[node], ids);
        }
    }
    return {*m_kind, std::move(left)};
}

Elements Elements::onlyOf(const std::function<bool(NodeId)>& isKept) const {
    const auto isDropped = [&](const auto& entry) { return !isKept(entry.first); };
    if (std::ranges::none_of(byNode(), isDropped)) {
        return *this;
    }
    ElementsByNode left = byNode();
    std::erase_if(left, isDropped);
    return {*m_kind, std::move(left)};
}

std::vector<Vec3> Elements::points(const Level& level) const {
    std::vector<Vec3> points;
    for (const auto& [node, ids] : byNode()) {
        const Affine world = worldTransform(level, node);
        for (const Vec3& point : m_kind->points(level, level[node], ids)) {
            points.push_back(world * point);
        }
    }
    std::erase_if(points, [](const Vec3& point) { return !point.allFinite(); });
    return points;
}

bool Elements::operator==(const Elements& other) const {
    return m_kind == other.m_kind && (isCopyOf(other) || byNode() == other.byNode());
}

} // namespace psy
