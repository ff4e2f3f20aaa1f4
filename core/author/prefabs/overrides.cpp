#include "core/author/prefabs/overrides.h"

#include "core/author/prefabs/part_keys.h"
#include "core/level/component_type.h"

namespace psy {

PSY_COMPONENT(Overrides);

std::optional<QString> overrideOf(const Node& node, const QString& variable) {
    if (const auto* overrides = node.components.find<Overrides>()) {
        const auto found = std::ranges::find(overrides->list, variable, &Override::variable);
        if (found != overrides->list.end()) {
            return found->prefab;
        }
    }
    return {};
}

void setOverride(Level& level, NodeId id, const QString& variable, const std::optional<QString>& prefab) {
    if (overrideOf(level[id], variable) == prefab) {
        return;
    }
    std::vector<Override> list = level[id].components.get<Overrides>().list;
    std::erase_if(list, [&](const Override& each) { return each.variable == variable; });
    if (prefab) {
        list.push_back({variable, *prefab});
        std::ranges::sort(list, {}, &Override::variable);
    }
    Components& components = level.edit(id).components;
    list.empty() ? components.remove<Overrides>() : components.set(Overrides{list});
}

bool isOwnValue(const Level& level, NodeId id, NodeId copy, const QString& variable) {
    const std::optional<QString> prefab = overrideOf(level[id], variable);
    if (!prefab) {
        return false;
    }
    for (NodeId nested = copyAt(level, id); nested != copy && nested != noNode; nested = copyAbove(level, nested)) {
        if (prefabOf(level[nested]).prefab == *prefab) {
            return false;
        }
    }
    return true;
}

std::optional<QString> nextOwnerInwards(const Level& level, NodeId id, NodeId copy) {
    const NodeIds around = copiesAround(level, id);
    const auto at = std::ranges::find(around, copy);
    return at == around.begin() ? std::nullopt : std::optional(prefabOf(level[*std::prev(at)]).prefab);
}

std::pair<NodeId, NodeId> firstSharing(const Level& level, qint64 key, std::span<const NodeId> copies,
                                       const QString& variable) {
    for (const NodeId copy : copies) {
        const NodeId part = partIndexOf(level, copy).value(key);
        if (part != noNode && !isOwnValue(level, part, copy, variable)) {
            return {part, copy};
        }
    }
    return {noNode, noNode};
}

} // namespace psy
