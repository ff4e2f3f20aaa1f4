#pragma once

#include "editor/tools/handles.h"

namespace psy {

/// Draws a dot as a plus sign, for a handle that inserts something.
void sketchPlusHandle(Sketch& sketch, const Handle& handle, bool isHovered);

} // namespace psy
