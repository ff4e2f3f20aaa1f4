#pragma once

#include "core/lighting/bake_tracer.h"
#include "core/lighting/cell_links.h"

namespace psy {

/// All the light of a cell that is not direct.
struct CellLight {
    Radiance soft = Radiance::Zero();
    /// The variance of its brightness, as a multiple of the most that would not be seen.
    float noise = 0;
    /// Inside a solid, where its darkness must not show on the part of its surface that reaches out.
    bool isBuried = false;
};

struct GatherEffort {
    /// What each whole cell starts with.
    u32 firstRays;
    /// In all, for the cells that are still noisy then.
    std::size_t moreRays;
};

/// The tracer must give the texels' direct light, and the cell, for a ray that meets a lightmap. Rays are traced once:
/// each cell remembers some of the cells that it saw, and takes the later bounces from those.
std::vector<CellLight> gatherCellLight(const LightTexels& texels, const CellLinks& links, const LightTracer& tracer,
                                       const GatherEffort& effort, const Progress& progress);

} // namespace psy
