#pragma once

#include "core/geometry/geometry.h"
#include "core/level/level.h"

namespace psy {

/// Where each triangle's light is kept. Texel (x, y) covers x to x + 1 and y to y + 1, from a sheet's top left.
///
/// A chart owns whole blocks, each of which is one texel of the smallest mip. Filtering at a point of its triangles
/// reads only those, in any mip, so each of their texels needs the chart's light, also where no triangle covers it.
struct LightmapLayout {
    static constexpr int mipCount = 2;
    static constexpr int blockSide = 1 << (mipCount - 1);
    static constexpr int largestSide = 1024;
    static constexpr u32 noChart = plb::noIndex;

    struct Sheet {
        /// Powers of two.
        int width = 0, height = 0;
        /// For each block, row by row, its chart or noChart.
        std::vector<u32> owners;

        u32 chartAt(int x, int y) const { return owners[y / blockSide * (width / blockSide) + x / blockSide]; }
    };
    /// Joined triangles of one mesh that face about the same way, with no sharp crease among them.
    struct Chart {
        u32 sheet = 0;
        /// The side of a square with the area that a texel has in the world. Texels may be oblong.
        float unitsPerTexel = 0;
    };
    struct Surface {
        /// The fragment in its mesh's space, with triangles that were too large divided. Each vertex is on one chart.
        /// Empty if the surface gets no lightmap. Its only UV set is the texture's.
        Geometry geometry;
        /// For each vertex. A triangle may run either way round, and may cover no texel's centre.
        std::vector<Vec2> texels;
        /// For each triangle.
        std::vector<u32> charts;
        /// For each triangle, whether it shares its place and its texels with an earlier one, as paint on a terrain
        /// does. It needs no light of its own.
        std::vector<bool> isRepeat;

        bool isLightmapped() const { return !charts.empty(); }
    };

    std::vector<Sheet> sheets;
    std::vector<Chart> charts;
    /// One for each surface that was given.
    std::vector<Surface> surfaces;
    /// What the user should know: the density was lowered, or a mesh cannot have the lightmap that it asks for.
    Notes notes;
};

} // namespace psy
