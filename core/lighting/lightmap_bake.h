#pragma once

#include "core/lighting/soft_light.h"

namespace psy {

/// The light of a layout's sheets. Direct light is found for each texel. The sky, glow and bounces are gathered for
/// cells of texels, and blended between those.
class LightmapBake {
public:
    /// The inputs and the layout must outlive this.
    LightmapBake(const BakeInputs& inputs, const LightmapLayout& layout, BakeQuality quality, const Progress& progress);
    LightmapBake(const LightmapBake&) = delete;
    LightmapBake& operator=(const LightmapBake&) = delete;

    /// Each texel, row by row.
    std::vector<Radiance> sheet(u32 index, const Progress& progress) const;
    /// It sees the lightmaps, so what it lights matches them.
    const LightTracer& tracer() const { return *m_tracer; }

private:
    void summariseTexels();
    LightTexels::Spot spotAt(const BakeScene::Hit& hit) const;
    /// The texel at or beside the spot of a hit that is on the same side of any wall. May be null.
    const LightTexels::Texel* texelReached(const LightTexels::Spot& spot, const Ray& ray,
                                           const BakeScene::Hit& hit) const;
    LightTracer::Seen reflection(const Ray& ray, const BakeScene::Hit& hit) const;

    std::shared_ptr<const BakeScene> m_scene;
    LightTexels m_texels;
    CellLinks m_links;
    /// For each texel its cell, or none beside a wall. Most rays read only this, which fits the processor's cache.
    std::vector<u32> m_openCells;
    std::optional<LightTracer> m_tracer;
    std::optional<SoftLight> m_soft;
};

} // namespace psy
