#pragma once

#include "render/draw_list.h"
#include "render/overlay.h"

#include <map>

namespace psy {

/// All that the views show, apart from their cameras.
struct ViewContent {
    explicit ViewContent(const PlacedScene& scene) : source(scene) {}

    /// These three go by the player's view while there is one.
    ViewOptions shownOptions() const {
        return player ? ViewOptions{.lod = ViewOptions::lodByDistance,
                                    .grid = false,
                                    .shadeUnlit = options.shadeUnlit,
                                    .animateTextures = options.animateTextures,
                                    .smoothEdges = options.smoothEdges,
                                    .fog = player->fog}
                      : options;
    }
    const std::map<QString, Overlay>& shownOverlays() const { return player ? player->overlays : overlays; }
    std::vector<DrawItem> collect(const Camera& camera) const {
        return player ? source.collectForPlayer(camera, shownOptions(), *player) : source.collect(camera, options);
    }

    DrawSource source;
    ViewOptions options;
    /// Drawn in the order of their names.
    std::map<QString, Overlay> overlays;
    /// Each with all the nodes under it.
    NodeIds selected, hovered;
    double seconds = 0;
    std::optional<PlayerView> player;
};

} // namespace psy
