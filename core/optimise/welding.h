#pragma once

#include "core/geometry/geometry.h"

namespace psy {

/// Joins the vertices that agree in every attribute, and drops those that no triangle uses.
void weldVertices(Geometry& geometry);

/// Works out normals that are smooth, except at corners whose face turns away by more than about 30°.
void addCreasedNormals(Geometry& geometry);

/// Orders the triangles so that a GPU transforms each vertex as few times as it can.
void orderForCache(Geometry& geometry);

} // namespace psy
