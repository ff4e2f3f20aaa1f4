#include "render/view_content.h"

namespace psy {

ViewOptions ViewContent::shownOptions(std::size_t view) const {
    if (player || (showsShot && view == 0)) {
        return {.lod = ViewOptions::lodByDistance,
                .grid = false,
                .shadeUnlit = options.shadeUnlit,
                .animateTextures = options.animateTextures,
                .smoothEdges = options.smoothEdges,
                .fog = player ? player->fog : std::nullopt,
                .isShot = !player};
    }
    ViewOptions shown = options;
    // A plan's mode is none to walk in.
    shown.mode = modes[view == walkedView ? 0 : view];
    shown.turnsBillboards = walkedView || !editsElements;
    if (walkedView) {
        shown.section = {};
        shown.xRay = false;
    }
    return shown;
}

} // namespace psy
