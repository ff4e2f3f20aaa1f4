#pragma once

#include "core/lighting/cell_gathering.h"

namespace psy {

/// The cells' light with its noise taken out, as a smooth function over the surfaces.
class SoftLight {
public:
    /// The texels and links must outlive this.
    SoftLight(const LightTexels& texels, const CellLinks& links, std::vector<CellLight> lights,
              const Progress& progress);

    const CellLight& ofCell(u32 cell) const { return m_lights[cell]; }
    /// The texel must have a cell.
    Radiance at(const LightTexels::Texel& texel) const;

private:
    /// Light that changes evenly along a surface.
    struct Slope {
        Radiance atMiddle;
        /// For each channel, its change with each axis of the world.
        Mat3 change;
    };

    /// The best fit to a cell and its neighbours. Unlike their mean it is true at a wall too, where all lie to one
    /// side.
    Slope slopeAround(u32 cell) const;

    const LightTexels& m_all;
    const CellLinks& m_links;
    std::vector<CellLight> m_lights;
    std::vector<Mat3> m_changes;
};

} // namespace psy
