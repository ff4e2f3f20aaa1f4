#pragma once

#include "core/level/level.h"

namespace psy {

/// The size of a texture on a shape at a tiling of 1.
inline constexpr float unitsPerRepeat = 200;

/// A world-sized UV on a surface that faces `normal`: unstretched at any slope, and upright on a wall.
Vec2 worldUv(const Vec3& position, const Vec3& normal);

/// The tiling and offset that a fragment's first UV set already holds, since a PLB has no field for them.
struct UvMapping {
    static constexpr float minTiling = 0.01F, maxTiling = 1000;

    Vec2 tiling = Vec2::Ones();
    Vec2 offset = Vec2::Zero();

    Vec2 applied(const Vec2& uv) const { return uv.cwiseProduct(tiling) + offset; }
    Vec2 undone(const Vec2& uv) const { return (uv - offset).cwiseQuotient(tiling); }
    void fields(auto&& field) {
        field("tiling", tiling);
        field("offset", offset);
    }
    bool operator==(const UvMapping&) const = default;
};

/// Keeps the sign of the tiling, which flips the texture, and brings its size into range.
UvMapping validMapping(UvMapping mapping);

/// One for each of a mesh's fragments, kept as a component of the mesh.
std::vector<UvMapping> uvMappings(const Node& mesh);
void storeUvMappings(Node& mesh, const std::vector<UvMapping>& mappings);

} // namespace psy
