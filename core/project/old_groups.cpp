#include "core/project/old_groups.h"

#include "core/author/painting/scatter.h"
#include "core/author/shape_record.h"
#include "core/exchange/link/link.h"
#include "core/level/groups.h"
#include "core/level/holders.h"
#include "core/level/identity.h"
#include "core/level/node_names.h"
#include "core/level/queries.h"

namespace psy {
namespace {

bool isSmallEnoughForGroup(const Level& level, const NodeIds& contents) {
    constexpr std::size_t mostNodes = 24;
    constexpr float longestSide = 20 * unitsPerMetre;
    return contents.size() <= mostNodes && worldBounds(level, contents).sizes().maxCoeff() <= longestSide;
}

bool isOldGroup(const Level& level, const Node& node) {
    if (node.id == rootNode || node.children->empty() || (node.kind() != NodeKind::Domain && !isEmptyMesh(node)) ||
        !linkIdOf(node).isEmpty()) {
        return false;
    }
    if (nameStem(node.name()) == u"group") {
        return true;
    }
    const auto anyChild = [&](auto&& test) {
        return std::ranges::any_of(*node.children, [&](NodeId id) { return test(level[id]); });
    };
    const auto draws = [](const Node& child) { return !child.extent.isEmpty(); };
    if ((node.mesh() && isHolderName(node.name()) && !anyChild(draws)) ||
        (!node.mesh() && anyChild([](const Node& child) { return child.components.has<Scattered>(); }))) {
        return false;
    }
    const NodeIds contents = nodesUnder(level, *node.children);
    const bool holdsOwnWork = std::ranges::any_of(
        contents, [&](NodeId id) { return level[id].components.has<Shape>() || !linkIdOf(level[id]).isEmpty(); });
    return (holdsOwnWork && node.mesh()) ||
           ((holdsOwnWork || level.components.has<Identity>()) && isSmallEnoughForGroup(level, contents));
}

} // namespace

void markOldGroups(Level& level) {
    for (NodeId id = rootNode; id < level.idLimit(); ++id) {
        if (level.find(id) && isOldGroup(level, level[id])) {
            level.edit(id).components.set(Group());
        }
    }
}

} // namespace psy
