#pragma once

#include "editor/features/collision/collision_state.h"
#include "editor/tools/views.h"

namespace psy {

/// Lights up the picked polygons with the leaves that list them, or the picked cell with the polygons under it.
void showPicksIn(Document& document);

} // namespace psy
