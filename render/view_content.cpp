#include "render/view_content.h"

namespace psy {
namespace {

bool showsAtmosphere(const Camera& camera, const ViewOptions& options) {
    return camera.perspective == 1 && options.level && !options.xRay &&
           (options.mode == ViewMode::Lit || options.mode == ViewMode::LitEdges);
}

} // namespace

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

ViewOptions ViewContent::optionsThrough(const Camera& camera, std::size_t view) const {
    ViewOptions shown = shownOptions(view);
    if (!player && showsAtmosphere(camera, shown)) {
        shown.fog = atmosphere.fog;
    }
    return shown;
}

const Sky* ViewContent::skyThrough(const Camera& camera, const ViewOptions& shown) const {
    return atmosphere.sky && showsAtmosphere(camera, shown) ? &*atmosphere.sky : nullptr;
}

} // namespace psy
