#pragma once

#include "render/placed_scene.h"
#include "render/view_options.h"

namespace psy {

/// What lies behind the level in a lit view in perspective. Colours are as displayed.
struct Sky {
    struct Sun {
        Vec3 towards, colour;
        bool operator==(const Sun&) const = default;
    };

    Vec3 zenith, horizon, ground;
    std::optional<Sun> sun;
    /// Drawn over those, if there is one. Assumed: the game keeps the model's origin at the eye, and does not fog it.
    std::shared_ptr<const PlacedScene> model;

    bool operator==(const Sky&) const = default;
};

/// The sky and the fog with which the level begins.
struct Atmosphere {
    std::optional<Sky> sky;
    std::optional<Fog> fog;

    bool operator==(const Atmosphere&) const = default;
};

} // namespace psy
