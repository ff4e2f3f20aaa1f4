#include "core/lighting/lightmap_bake.h"

#include "core/lighting/sheet_light.h"
#include "core/lighting/texel_shadows.h"

#include <cmath>

namespace psy {
namespace {

/// Cells grow with the level, so that the time goes up far slower than the number of texels.
int cellSideFor(const LightmapLayout& layout, BakeQuality quality) {
    double texels = 0;
    for (const LightmapLayout::Sheet& sheet : layout.sheets) {
        const auto blocks = sheet.owners.size() - std::ranges::count(sheet.owners, LightmapLayout::noChart);
        texels += static_cast<double>(blocks) * LightmapLayout::blockSide * LightmapLayout::blockSide;
    }
    const double cells = quality == BakeQuality::Draft ? 8000 : 60'000;
    return std::clamp(static_cast<int>(std::lround(std::sqrt(texels / cells))), 3, 7);
}

GatherEffort gatherEffortFor(std::size_t cells, BakeQuality quality) {
    if (quality == BakeQuality::Draft) {
        return {cells > 30'000 ? 8U : 32U, 0};
    }
    return {cells > 300'000 ? 32U : 64U, std::clamp<std::size_t>(cells * 256, 1, 5'000'000)};
}

} // namespace

LightmapBake::LightmapBake(const BakeInputs& inputs, const LightmapLayout& layout, BakeQuality quality,
                           const Progress& progress)
    : m_scene(std::make_shared<BakeScene>(inputs, layout, progress.part(0, 0.03F))),
      m_texels(*m_scene, layout, cellSideFor(layout, quality), progress.part(0.03F, 0.15F)),
      m_links(m_texels, progress.part(0.15F, 0.2F)) {
    lightTexelsDirectly(m_texels, quality == BakeQuality::Draft ? 4 : 48, progress.part(0.2F, 0.35F));
    summariseTexels();
    const LightTracer& tracer =
        m_tracer.emplace(m_scene, std::bind_front(&LightmapBake::reflection, this), progress.part(0.35F, 0.37F));
    std::vector<CellLight> lights = gatherCellLight(
        m_texels, m_links, tracer, gatherEffortFor(m_texels.cells.size(), quality), progress.part(0.37F, 0.95F));
    m_soft.emplace(m_texels, m_links, std::move(lights), progress.part(0.95F, 1));
}

std::vector<Radiance> LightmapBake::sheet(u32 index, const Progress& progress) const {
    return lightOfSheet(m_texels, m_links, *m_soft, index, progress);
}

void LightmapBake::summariseTexels() {
    m_openCells.reserve(m_texels.texels.size());
    for (const LightTexels::Texel& texel : m_texels.texels) {
        m_openCells.push_back(texel.isBesideWall ? LightTexels::none : texel.cell);
        if (texel.cell != LightTexels::none) {
            LightTexels::Cell& cell = m_texels.cells[texel.cell];
            cell.direct += texel.direct / static_cast<float>(cell.count);
        }
    }
}

LightTexels::Spot LightmapBake::spotAt(const BakeScene::Hit& hit) const {
    const BakeScene::Face& face = m_scene->faces()[hit.face];
    const LightmapLayout& layout = m_texels.layout;
    const LightmapLayout::Surface& surface = layout.surfaces[face.surface];
    const u32* corners = &surface.geometry.indices[std::size_t{3} * face.inLayout];
    const Vec2 place =
        blendOf(surface.texels[corners[0]], surface.texels[corners[1]], surface.texels[corners[2]], hit.weights);
    const u32 sheet = layout.charts[surface.charts[face.inLayout]].sheet;
    return {sheet, std::clamp(static_cast<int>(place.x()), 0, layout.sheets[sheet].width - 1),
            std::clamp(static_cast<int>(place.y()), 0, layout.sheets[sheet].height - 1)};
}

const LightTexels::Texel* LightmapBake::texelReached(const LightTexels::Spot& spot, const Ray& ray,
                                                     const BakeScene::Hit& hit) const {
    const Vec3& normal = m_scene->faces()[hit.face].normal;
    const LightTexels::Texel point{.origin = liftedOff(ray.pointAt(hit.distance), normal), .normal = normal};
    const LightTexels::Texel* found = nullptr;
    const auto tryTexel = [&](u32 index) {
        const LightTexels::Texel& texel = m_texels.texels[index];
        if (!found && texel.cell != LightTexels::none && m_texels.areJoined(point, texel)) {
            found = &texel;
        }
    };
    tryTexel(m_texels.indexOf(spot));
    if (!found) {
        m_texels.forEachAround(spot, tryTexel);
    }
    return found;
}

LightTracer::Seen LightmapBake::reflection(const Ray& ray, const BakeScene::Hit& hit) const {
    LightTracer::Seen seen{LightTracer::Seen::What::Front, Radiance::Zero(), hit.distance};
    const LightTexels::Spot spot = spotAt(hit);
    const u32 index = m_texels.indexOf(spot);
    const u32 openCell = m_openCells[index];
    const LightTexels::Texel* texel =
        openCell == LightTexels::none ? texelReached(spot, ray, hit) : &m_texels.texels[index];
    if (texel) {
        seen.cell = openCell == LightTexels::none ? texel->cell : openCell;
        const LightTexels::Cell& cell = m_texels.cells[seen.cell];
        // From afar a cell's mean does as well as one of its texels, and has less noise.
        const Radiance& direct = hit.distance > 2 * cell.size ? cell.direct : texel->direct;
        seen.light = seen.fromCell =
            cell.reflectance * (m_soft ? Radiance(direct + m_soft->ofCell(seen.cell).soft) : direct);
    }
    return seen;
}

} // namespace psy
