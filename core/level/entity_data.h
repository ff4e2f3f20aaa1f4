#pragma once

#include "core/level/level.h"

/// An entity names its data by an index into its domain's list.
namespace psy {

/// The data that an entity names, or null.
const plb::EntityData* entityDataOf(const Level& level, NodeId entity);

/// Adds `data` to the entity's domain and makes the entity name it.
void giveEntityData(Level& level, NodeId entity, const plb::EntityData& data);

/// Drops those of the given entries of a domain's list that none of its entities names any more, and renumbers the
/// rest.
void releaseEntityData(Level& level, NodeId domain, const std::vector<u32>& candidates);

} // namespace psy
