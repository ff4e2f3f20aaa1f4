#pragma once

#include "editor/document/selection.h"

namespace psy {

/// Collision polygons, by their numbers.
const ElementKind& polygonElements();

} // namespace psy
