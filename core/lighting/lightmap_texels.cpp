#include "core/lighting/lightmap_texels.h"

#include "core/lighting/sampling.h"
#include "core/lighting/texel_face.h"

#include <numeric>

namespace psy {
namespace {

/// A little off the true centre, which walls that are built on a grid would often pass right through.
Vec2 texelCentre(int x, int y) {
    return {static_cast<float>(x) + 0.5131F, static_cast<float>(y) + 0.4923F};
}

/// Some rows of a sheet, which are worked on apart from all others.
class TexelBand {
public:
    TexelBand(LightTexels& all, u32 sheet, int top, int bottom)
        : m_all(all), m_sheet(sheet), m_width(all.layout.sheets[sheet].width), m_top(top), m_bottom(bottom) {}

    void fill() {
        claimTexels();
        const int side = m_all.cellSide;
        std::vector<Eigen::Vector2i> fromMiddle(side * side);
        for (int index = 0; index < side * side; ++index) {
            fromMiddle[index] = {index % side, index / side};
        }
        std::ranges::stable_sort(fromMiddle, {}, [&](const Eigen::Vector2i& at) {
            return (2 * at - Eigen::Vector2i::Constant(side - 1)).squaredNorm();
        });
        for (int top = m_top; top < m_bottom; top += side) {
            for (int left = 0; left < m_width; left += side) {
                const std::size_t firstCell = cells.size();
                for (const Eigen::Vector2i& at : fromMiddle) {
                    if (left + at.x() < m_width && top + at.y() < m_bottom) {
                        join({m_sheet, left + at.x(), top + at.y()}, firstCell);
                    }
                }
            }
        }
        for (LightTexels::Cell& cell : cells) {
            cell.middle = m_all.texels[cell.seed].origin + cell.middle / cell.count;
            cell.normal.normalize();
            cell.reflectance = m_all.scene.colours.reflectance(cell.reflectance / cell.count);
        }
        m_placers.clear();
    }

    /// Its cells are numbered from 0 until this.
    void renumber(u32 firstCell) {
        for (u32 index = m_all.indexOf({m_sheet, 0, m_top}); index < m_all.indexOf({m_sheet, 0, m_bottom}); ++index) {
            LightTexels::Texel& texel = m_all.texels[index];
            texel.face = texel.face == LightTexels::none ? texel.face : faces[texel.face];
            texel.cell += texel.cell == LightTexels::none ? 0 : firstCell;
        }
    }

    /// Those that may reach it.
    std::vector<u32> faces;
    std::vector<LightTexels::Cell> cells;

private:
    /// Gives each texel the nearest face, by its place in `faces`.
    void claimTexels() {
        std::vector<float> distances(static_cast<std::size_t>(m_width) * (m_bottom - m_top), 100);
        for (u32 index = 0; index < faces.size(); ++index) {
            const LightTexels::Face& face = m_all.faces[faces[index]];
            const LightmapLayout::Surface& surface = m_all.layout.surfaces[face.surface];
            const SheetTriangle triangle = sheetTriangleOf(surface, face.inLayout);
            const auto [firstRow, lastRow] = triangle.rows();
            for (int y = std::max(firstRow, m_top); y <= std::min(lastRow, m_bottom - 1); ++y) {
                const auto [first, last] = triangle.columnsOf(y);
                for (int x = std::max(first, 0); x <= std::min(last, m_width - 1); ++x) {
                    float& least = distances[(y - m_top) * m_width + x];
                    if (least == 0 || m_all.layout.sheets[m_sheet].chartAt(x, y) != surface.charts[face.inLayout]) {
                        continue;
                    }
                    const Vec2 centre = texelCentre(x, y);
                    if (const float distance = (triangle.nearestTo(centre).point - centre).squaredNorm();
                        distance < least) {
                        least = distance;
                        m_all.texels[m_all.indexOf({m_sheet, x, y})].face = index;
                    }
                }
            }
        }
        m_placers.resize(faces.size());
    }

    void join(const LightTexels::Spot& spot, std::size_t firstCell) {
        const u32 index = m_all.indexOf(spot);
        LightTexels::Texel& texel = m_all.texels[index];
        if (texel.face == LightTexels::none) {
            return;
        }
        const LightTexels::Face& face = m_all.faces[faces[texel.face]];
        std::unique_ptr<TexelFace>& placer = m_placers[texel.face];
        if (!placer) {
            placer = std::make_unique<TexelFace>(m_all.scene, m_all.layout, face.surface, face.inLayout);
        }
        const Vec2 centre = texelCentre(spot.x, spot.y);
        if (!placer->place(texel, centre)) {
            return;
        }
        const auto takes = [&](const LightTexels::Cell& cell) {
            const LightTexels::Texel& seed = m_all.texels[cell.seed];
            return seed.normal.dot(texel.normal) > 0.95F &&
                   (seed.origin - texel.origin).squaredNorm() < 2 * cell.size * cell.size &&
                   m_all.areJoined(texel, seed);
        };
        auto cell = std::find_if(cells.begin() + static_cast<std::ptrdiff_t>(firstCell), cells.end(), takes);
        if (cell == cells.end()) {
            const float texelSize =
                std::max(face.steps.colwise().norm().maxCoeff(),
                         m_all.layout.charts[m_all.layout.sheets[m_sheet].chartAt(spot.x, spot.y)].unitsPerTexel);
            cell = cells.insert(cell, {.seed = index, .size = texelSize * static_cast<float>(m_all.cellSide)});
        }
        texel.cell = static_cast<u32>(cell - cells.begin());
        ++cell->count;
        cell->middle += texel.origin - m_all.texels[cell->seed].origin;
        cell->normal += texel.normal;
        cell->reflectance += placer->colourAt(centre);
    }

    LightTexels& m_all;
    u32 m_sheet;
    int m_width, m_top, m_bottom;
    std::vector<std::unique_ptr<TexelFace>> m_placers;
};

} // namespace

LightTexels::LightTexels(const BakeScene& within, const LightmapLayout& laidOut, int side, const Progress& progress)
    : scene(within), layout(laidOut), cellSide(side) {
    const int bandRows = cellSide * std::max(16 / cellSide, 2);
    std::vector<TexelBand> bands;
    std::vector<std::size_t> firstBands;
    for (u32 sheet = 0; sheet < layout.sheets.size(); ++sheet) {
        const int height = layout.sheets[sheet].height;
        firstOfSheet.push_back(indexOf({sheet, 0, height}));
        firstBands.push_back(bands.size());
        for (int top = 0; top < height; top += bandRows) {
            bands.emplace_back(*this, sheet, top, std::min(top + bandRows, height));
        }
    }
    texels.resize(firstOfSheet.back());

    for (u32 surface = 0; surface < layout.surfaces.size(); ++surface) {
        for (u32 face = 0; face < layout.surfaces[surface].charts.size(); ++face) {
            if (!layout.surfaces[surface].isRepeat[face]) {
                faces.push_back({surface, face});
            }
        }
    }
    std::vector<std::array<int, 2>> rows(faces.size(), {0, -bandRows});
    const auto measure = [&](std::size_t index) {
        Face& face = faces[index];
        if (const TexelFace placed(scene, layout, face.surface, face.inLayout); placed.hasArea()) {
            face.steps = placed.steps();
            rows[index] = sheetTriangleOf(layout.surfaces[face.surface], face.inLayout).rows();
        }
    };
    parallelForMany(faces.size(), measure, progress.part(0, 0.05F));
    for (u32 index = 0; index < faces.size(); ++index) {
        const u32 sheet = layout.charts[layout.surfaces[faces[index].surface].charts[faces[index].inLayout]].sheet;
        const int last = std::min(rows[index][1], layout.sheets[sheet].height - 1) / bandRows;
        for (int band = std::max(rows[index][0], 0) / bandRows; band <= last; ++band) {
            bands[firstBands[sheet] + band].faces.push_back(index);
        }
    }

    parallelFor(
        bands.size(), [&](std::size_t band) { bands[band].fill(); }, progress.part(0.05F, 1));
    std::vector<u32> firstCells;
    for (const TexelBand& band : bands) {
        firstCells.push_back(static_cast<u32>(cells.size()));
        cells.insert(cells.end(), band.cells.begin(), band.cells.end());
    }
    parallelFor(
        bands.size(), [&](std::size_t band) { bands[band].renumber(firstCells[band]); }, progress.silent());
}

LightTexels::Spot LightTexels::spotOf(u32 texel) const {
    const auto sheet = static_cast<u32>(std::ranges::upper_bound(firstOfSheet, texel) - firstOfSheet.begin() - 1);
    const auto within = static_cast<int>(texel - firstOfSheet[sheet]);
    return {sheet, within % layout.sheets[sheet].width, within / layout.sheets[sheet].width};
}

bool LightTexels::areJoined(const Texel& a, const Texel& b) const {
    if (scene.isClear(a.origin, b.origin)) {
        return true;
    }
    if (a.normal.dot(b.normal) > 0.99999F) {
        return false;
    }
    const Vec3 above = (a.origin + b.origin) / 2 + (a.normal + b.normal) * (0.15F * (a.origin - b.origin).norm());
    return scene.isClear(a.origin, above) && scene.isClear(above, b.origin);
}

} // namespace psy
