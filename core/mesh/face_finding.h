#pragma once

#include "core/mesh/poly_mesh.h"

namespace psy {

/// Makes polygons of triangles, with a slot for each Geometry, whose vertices become its wedges in their order.
/// Vertices at one place become one. Triangles that join in one plane with no seam are one face if they have no hole
/// or inner vertex, and else pair up into quadrilaterals. Every triangle stays as it is, and the same input always
/// gives the same ids.
PolyMesh polyMeshOf(std::vector<Geometry> slots, FaceId firstId = 0);

} // namespace psy
