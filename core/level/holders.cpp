#include "core/level/holders.h"

#include "core/level/groups.h"
#include "core/level/node_names.h"
#include "core/level/structure_edits.h"

namespace psy {
namespace {

constexpr QLatin1StringView lightHolderName("lights"), triggerHolderName("triggers");

} // namespace

bool isHolderName(const QString& name) {
    return (name.startsWith(lightHolderName) && nameStem(name) == lightHolderName) ||
           (name.startsWith(triggerHolderName) && nameStem(name) == triggerHolderName);
}

bool isHolder(const Level& level, NodeId id) {
    const Node& node = level[id];
    return isEmptyMesh(node) && isHolderName(node.name()) && !isGroup(node) && node.components.actedOn(id).empty() &&
           std::ranges::none_of(*node.children, [&](NodeId child) { return level[child].mesh() != nullptr; });
}

NodeIds withoutHolders(const Level& level, std::span<const NodeId> ids) {
    NodeIds found;
    for (const NodeId id : ids) {
        if (const Node& node = level[id]; isHolder(level, id) && node.components.isEmpty()) {
            found.insert(found.end(), node.children->begin(), node.children->end());
        } else {
            found.push_back(id);
        }
    }
    return found;
}

NodeId holderOf(Level& level, NodeId domain, NodeKind kind) {
    const QString name = kind == NodeKind::Trigger ? triggerHolderName : lightHolderName;
    NodeNames siblings;
    for (const NodeId child : *level[domain].children) {
        if (level[child].name().startsWith(name)) {
            if (isHolder(level, child)) {
                return child;
            }
            siblings.reserve(level[child].kind(), level[child].name());
        }
    }
    plb::MeshBody holder;
    holder.name = siblings.claim(NodeKind::Mesh, name);
    return level.add(domain, {holder});
}

void removeEmptyHolders(Level& level, NodeIds ids) {
    std::erase_if(ids, [&](NodeId id) {
        const Node* node = level.find(id);
        return !node || !node->children->empty() || !node->components.isEmpty() || !isHolder(level, id);
    });
    if (!ids.empty()) {
        removeNodes(level, ids);
    }
}

} // namespace psy
