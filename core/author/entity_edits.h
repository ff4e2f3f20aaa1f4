#pragma once

#include "core/level/box_pairs.h"

/// Edits that know what an entity's class needs.
namespace psy {

/// Whether the node is an entity whose class does nothing without a box. `boxOf` says whether it has one.
bool needsBox(const Node& node);
/// Returns the entity's box, after making it around the entity if there is none. An entity with no name gets one.
NodeId addBoxFor(Level& level, NodeId entity);

/// As addEntity, with the variables and the box that the class needs in order to work.
NodeId placeEntity(Level& level, NodeId near, const QString& scriptClass, const Affine& world);

} // namespace psy
