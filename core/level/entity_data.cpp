#include "core/level/entity_data.h"

namespace psy {

const plb::EntityData* entityDataOf(const Level& level, NodeId entity) {
    const auto* record = level[entity].as<plb::Entity>();
    if (!record) {
        return nullptr;
    }
    const auto& list = level[level[entity].parent].as<plb::DomainBody>()->entityData;
    return record->data < list.size() ? &list[record->data] : nullptr;
}

void giveEntityData(Level& level, NodeId entity, const plb::EntityData& data) {
    auto& list = level.edit(level[entity].parent).as<plb::DomainBody>()->entityData;
    level.edit(entity).as<plb::Entity>()->data = static_cast<u32>(list.size());
    list.push_back(data);
}

void releaseEntityData(Level& level, NodeId domain, const std::vector<u32>& candidates) {
    const auto old = level[domain].as<plb::DomainBody>()->entityData;
    std::vector<bool> dropped(old.size());
    for (const u32 index : candidates) {
        dropped[index] = true;
    }
    NodeIds users = *level[domain].children;
    std::erase_if(users, [&](NodeId id) { return !entityDataOf(level, id); });
    for (const NodeId id : users) {
        dropped[level[id].as<plb::Entity>()->data] = false;
    }
    auto& list = level.edit(domain).as<plb::DomainBody>()->entityData;
    list.clear();
    std::vector<u32> newIndices;
    for (std::size_t index = 0; index < old.size(); ++index) {
        newIndices.push_back(static_cast<u32>(list.size()));
        if (!dropped[index]) {
            list.push_back(old[index]);
        }
    }
    for (const NodeId id : users) {
        if (const u32 index = level[id].as<plb::Entity>()->data; newIndices[index] != index) {
            level.edit(id).as<plb::Entity>()->data = newIndices[index];
        }
    }
}

} // namespace psy
