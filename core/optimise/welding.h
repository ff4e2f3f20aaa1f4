#pragma once

#include "core/geometry/geometry.h"

namespace psy {

/// Joins the vertices that agree in every attribute, and drops those that no triangle uses.
void weldVertices(Geometry& geometry);

} // namespace psy
