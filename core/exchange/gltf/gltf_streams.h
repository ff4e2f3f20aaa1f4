#pragma once

#include "core/exchange/gltf/gltf_writer.h"
#include "core/geometry/geometry.h"

#include <QHash>

namespace psy::gltf {

/// A primitive that is valid glTF whatever the geometry held.
struct Primitive {
    using Attributes = std::vector<std::pair<QString, Stream>>;

    Attributes attributes;
    std::vector<Attributes> targets;
    Stream indices;
    /// The vertex colour that is written as 1. glTF allows nothing brighter.
    int white = 0;
};

/// `jointSlots` gives the position in the skin of each joint id. Without any, weights are left out.
Primitive primitiveOf(Geometry geometry, const QHash<u16, u16>& jointSlots = {});

QJsonObject addPrimitive(Writer& writer, Primitive primitive, int material);

} // namespace psy::gltf
