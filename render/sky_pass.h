#pragma once

#include "render/level_pass.h"
#include "render/overlay_pass.h"
#include "render/sky.h"

namespace psy {

/// Fills the view. It leaves depths behind, which the caller clears.
void drawSky(const Sky& sky, const Camera& camera, const std::optional<Fog>& fog, LevelPass& levelPass,
             OverlayPass& overlayPass);

} // namespace psy
