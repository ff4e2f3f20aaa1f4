#pragma once

#include "core/level/level.h"
#include "render/camera.h"

/// The edges that a designer thinks of: those of polygons, without the diagonals that make triangles of them.
namespace psy {

/// By the fragment's vertices.
using DrawnEdge = std::array<u16, 2>;

/// The faces of the mesh's source decide where they can. Otherwise triangles are joined that lie in one plane, or that
/// share their longest side and hardly fold. Rims and folds come first, and any first part of the rest is spread
/// evenly.
std::vector<DrawnEdge> drawnEdges(const plb::Fragment& fragment, const Node* mesh);

/// About how many pixels long the edges of a finely divided fragment look. Infinite for one with few faces.
float edgePixels(const plb::Fragment& fragment, const Affine& world, const Camera& camera);

} // namespace psy
