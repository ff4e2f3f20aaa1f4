#pragma once

#include "core/level/level.h"
#include "core/mesh/texture_frame.h"

namespace psy {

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
