#pragma once

#include "core/lighting/bake_scene.h"

namespace psy {

/// A lightmap's texels as places in the world. Neighbours that see each other are grouped in cells, each of which
/// gathers soft light once for all of them. No cell reaches through a wall, so neither does its light.
struct LightTexels {
    static constexpr u32 none = plb::noIndex;

    struct Texel {
        Radiance direct = Radiance::Zero();
        /// None if filtering never reads it, or if another surface lies right on it.
        u32 cell = none;
        /// Just off the surface. Past the edge of its chart it goes on in the same plane, unless a wall is in the way.
        Vec3 origin = Vec3::Zero();
        Vec3 normal = Vec3::Zero();
        u32 face = none;
        /// Whether a wall may stand between it and one of the eight around it.
        bool isBesideWall = false;
    };
    struct Face {
        u32 surface, inLayout;
        /// A step of one texel across and down the sheet, in the world.
        Eigen::Matrix<float, 3, 2> steps;
    };
    struct Cell {
        /// The texel that sees all the others.
        u32 seed;
        u32 count = 0;
        /// The means of its texels.
        Vec3 middle = Vec3::Zero(), normal = Vec3::Zero();
        Radiance reflectance = Radiance::Zero(), direct = Radiance::Zero();
        /// The side of a whole cell here.
        float size;
    };
    /// A texel by its place.
    struct Spot {
        u32 sheet;
        int x, y;
    };

    /// Both must outlive this.
    LightTexels(const BakeScene& within, const LightmapLayout& laidOut, int side, const Progress& progress);

    u32 indexOf(const Spot& spot) const {
        return firstOfSheet[spot.sheet] + spot.y * layout.sheets[spot.sheet].width + spot.x;
    }
    Spot spotOf(u32 texel) const;
    /// Calls `visit` with the index of each other texel of the same chart that is within `reach` rows and columns.
    template <class Visit>
    void forEachAround(const Spot& spot, Visit&& visit, int reach = 1) const {
        const LightmapLayout::Sheet& sheet = layout.sheets[spot.sheet];
        const u32 chart = sheet.chartAt(spot.x, spot.y);
        for (int y = std::max(spot.y - reach, 0); y < std::min(spot.y + reach + 1, sheet.height); ++y) {
            for (int x = std::max(spot.x - reach, 0); x < std::min(spot.x + reach + 1, sheet.width); ++x) {
                if ((x != spot.x || y != spot.y) && sheet.chartAt(x, y) == chart) {
                    visit(indexOf({spot.sheet, x, y}));
                }
            }
        }
    }
    /// Calls `visit(spot, index)` for each texel of a sheet, on all cores.
    template <class Visit>
    void forEachOfSheet(u32 sheet, Visit&& visit, const Progress& progress) const {
        const auto visitRow = [&](std::size_t y) {
            for (Spot spot{sheet, 0, static_cast<int>(y)}; spot.x < layout.sheets[sheet].width; ++spot.x) {
                visit(spot, indexOf(spot));
            }
        };
        parallelFor(layout.sheets[sheet].height, visitRow, progress);
    }
    /// Whether one can be reached from the other over the surface, which may bulge between them.
    bool areJoined(const Texel& a, const Texel& b) const;

    const BakeScene& scene;
    const LightmapLayout& layout;
    /// A cell lies in one square of a grid with this many texels to a side.
    int cellSide;
    /// For each sheet and one more, where its rows start.
    std::vector<u32> firstOfSheet{0};
    std::vector<Texel> texels;
    std::vector<Face> faces;
    std::vector<Cell> cells;
};

} // namespace psy
