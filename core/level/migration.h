#pragma once

#include "core/level/level.h"

/// All that knows what version 1 stored, in side files and in exported glTF. It makes version 2 of it.
namespace psy::migration {

/// The stored form of the components that stand for "psy_settings" among an exported node's custom properties.
QJsonObject componentsFromProperties(const QJsonObject& properties);

/// Gives any other version back as it is. Version 1 had no ids and no hash of its PLB, so its entries are matched
/// record by record. `folder` is the level's.
QJsonObject currentSideFile(const QJsonObject& stored, const QString& folder);

/// What a save of version 1 left when it was killed: either of the two may belong to the PLB, so the result has the
/// entries of both. Empty if `pending` is of another version.
QJsonObject afterKilledSave(const QJsonObject& older, const QJsonObject& pending);

/// Version 1, like a PLB on its own, shows that a mesh is a part of its parent's collision only by its name.
void markCollisionParts(Level& level);

} // namespace psy::migration
