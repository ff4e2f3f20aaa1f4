#pragma once

#include "core/lighting/lightmap_texels.h"

namespace psy {

/// For each cell, those that lie beside it in the world with no wall between, whatever chart or mesh they are of.
/// Soft light is blended along these links alone, so it has no seams and no leaks.
class CellLinks {
public:
    /// No link is longer than this many times the mean size of its cells.
    static constexpr float reach = 1.65F;

    /// Also marks the texels that are beside a wall.
    CellLinks(LightTexels& texels, const Progress& progress);

    std::span<const u32> of(u32 cell) const {
        return {m_links.data() + m_starts[cell], m_links.data() + m_starts[cell + 1]};
    }
    /// Either may be none.
    bool areOneOrLinked(u32 a, u32 b) const;

private:
    std::vector<u32> m_starts, m_links;
};

/// 1 for equal normals, falling to 0 for those whose cells are never linked.
inline float likenessOf(const Vec3& a, const Vec3& b) {
    const float share = std::max(0.0F, a.dot(b) - 0.6F) / 0.4F;
    return share * share * share * share;
}

} // namespace psy
