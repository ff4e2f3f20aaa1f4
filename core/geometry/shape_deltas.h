#pragma once

#include "core/geometry/fragments.h"

namespace psy {

/// Calls `visit(vertex, offset, normalChange)` for each vertex that a blend shape names and its fragment has.
void forEachShapeDelta(const plb::BlendShape& shape, std::size_t vertexCount, const auto& visit) {
    const auto visitOne = [&](std::size_t vertex, const auto& delta) {
        if (vertex < vertexCount) {
            visit(vertex, Vec3(unpackVector(delta.packedOffset) * shape.scale), unpackVector(delta.packedNormal));
        }
    };
    for (std::size_t vertex = 0; vertex < shape.deltas.size(); ++vertex) {
        visitOne(vertex, shape.deltas[vertex]);
    }
    for (const auto& delta : shape.sparseDeltas) {
        visitOne(delta.vertex, delta);
    }
}

} // namespace psy
