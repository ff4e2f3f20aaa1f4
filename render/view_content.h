#pragma once

#include "render/draw_list.h"
#include "render/overlay.h"

#include <map>

namespace psy {

/// All that the views show, apart from their cameras.
struct ViewContent {
    explicit ViewContent(const PlacedScene& scene) : source(scene) {}

    DrawSource source;
    ViewOptions options;
    /// Drawn in the order of their names.
    std::map<QString, Overlay> overlays;
    /// Each with all the nodes under it.
    NodeIds selected, hovered;
    double seconds = 0;
};

} // namespace psy
