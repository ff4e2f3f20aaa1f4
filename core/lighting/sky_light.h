#pragma once

#include "core/lighting/bake_inputs.h"

namespace psy {

/// The light that comes from outside a level: that of its settings, and of its directional lights.
struct SkyLight {
    /// `lights` are the level's, in the order of the hierarchy.
    SkyLight(const Level& level, std::span<const NodeId> lights);

    Radiance sky;
    std::vector<BakeInputs::Sun> suns;
};

} // namespace psy
