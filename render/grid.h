#pragma once

#include "render/camera.h"
#include "render/overlay.h"

namespace psy {

/// The axis that the grid faces: Y, unless an orthographic view looks along another.
int gridAxis(const Camera& camera);
/// The distance between the finest lines that are plain to see: a power of ten.
float gridSpacing(const Camera& camera);
/// Lines around what the camera looks at, which fade as they crowd and with distance.
OverlayItem gridOverlay(const Camera& camera);

} // namespace psy
