#pragma once

#include "core/lighting/unwrap/joined_faces.h"
#include "core/lighting/unwrap/lightmap_layout.h"

namespace psy {

/// Faces laid flat, in texels, in a box that starts at the origin and is no taller than it is wide.
struct FlatChart {
    /// Turns and moves `corners` into the smallest such box, which is found from the points of their outline.
    void fitBox(std::vector<Vec2> outline);
    std::span<const Vec2, 3> triangle(std::size_t index) const {
        return std::span<const Vec2, 3>(&corners[3 * index], 3);
    }
    /// Whether two of its triangles overlap.
    bool overlaps() const;
    /// The same, or they come so near that filtering would mix places that are far apart on the mesh.
    bool overlapsOrMixes(const JoinedFaces& mesh) const;
    /// The joined pieces on each side of a cut across its length, which follows the edges of its triangles.
    std::vector<FlatChart> halves() const;

    std::vector<u32> faces;
    /// Three for each face.
    std::vector<Vec2> corners;
    Vec2 size = Vec2::Zero();
    float area = 0;
    /// Whether it is an island of the model's own UV set.
    bool isImported = false;
    /// Among those that are unwrapped together.
    u32 mesh = 0;
};

/// How far from a point, in texels, the blocks lie that filtering there may read: half a texel of the smallest mip,
/// and the eighth of a texel by which a stored UV may be off.
inline constexpr float filterReach = LightmapLayout::blockSide / 2.0F + 0.14F;

/// Calls `visit(row, first, last)` with the blocks that filtering in a triangle may read, of a grid from the origin.
void forEachBlockRun(std::span<const Vec2, 3> corners, int columns, int rows, const auto& visit) {
    constexpr float side = LightmapLayout::blockSide;
    const auto blockAt = [](float texel, int count) {
        return std::clamp(static_cast<int>(texel / side), 0, count - 1);
    };
    const auto [top, bottom] = std::minmax({corners[0].y(), corners[1].y(), corners[2].y()});
    for (int row = blockAt(top - filterReach, rows); row <= blockAt(bottom + filterReach, rows); ++row) {
        const float from = static_cast<float>(row) * side - filterReach, to = from + side + 2 * filterReach;
        float left = std::numeric_limits<float>::max(), right = -left;
        const auto reach = [&](float x) {
            left = std::min(left, x);
            right = std::max(right, x);
        };
        for (int corner = 0; corner < 3; ++corner) {
            const Vec2 &a = corners[corner], &b = corners[(corner + 1) % 3];
            if (a.y() >= from && a.y() <= to) {
                reach(a.x());
            }
            for (const float y : {from, to}) {
                if ((a.y() < y) != (b.y() < y)) {
                    reach(a.x() + (b.x() - a.x()) * ((y - a.y()) / (b.y() - a.y())));
                }
            }
        }
        if (left <= right) {
            visit(row, blockAt(left - filterReach, columns), blockAt(right + filterReach, columns));
        }
    }
}

inline float crossOf(const Vec2& a, const Vec2& b) {
    return a.x() * b.y() - a.y() * b.x();
}

} // namespace psy
