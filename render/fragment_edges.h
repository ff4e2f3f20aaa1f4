#pragma once

#include "core/level/level.h"
#include "render/camera.h"

/// The edges that a designer thinks of: those of polygons, without the diagonals that make triangles of them.
namespace psy {

/// By the fragment's vertices.
using DrawnEdge = std::array<u16, 2>;

/// The faces of the mesh's source decide where they can. Otherwise triangles are joined that lie in one plane, or that
/// share their longest side and hardly fold. Rims and sharp folds come first, and any first part is spread evenly.
std::vector<DrawnEdge> drawnEdges(const plb::Fragment& fragment, const Node* mesh);

/// About how many pixels apart some edges look that fill a box in the world. Infinite if they are few.
float edgeSpacing(std::size_t count, const Box3& bounds, const Camera& camera);

} // namespace psy
