#pragma once

#include "core/level/report.h"

/// Navigation and visibility cannot be made again, so they travel whole, with a fingerprint of the geometry that they
/// describe. They come back only if that geometry does.
namespace psy {

/// For the node that stands for an exported level.
void addFingerprints(QJsonObject& properties, const Level& level);

/// `exportedCollision` is what the meshes that navigation refers to had, with its polygons in their order.
void restoreDerivedData(Level& level, const QJsonObject& properties,
                        const std::map<NodeId, Shared<plb::Collision>>& exportedCollision, Report& report);

/// Units as glTF stores them.
inline Vec3 toMetres(const Vec3& units) {
    return units / unitsPerMetre;
}

} // namespace psy
