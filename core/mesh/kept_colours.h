#pragma once

#include "core/mesh/poly_mesh.h"

namespace psy {

/// Gives each corner of a mesh that was made again the colour of the old one's corner that had its vertex and face, or
/// else its vertex, or else lay nearest. Does nothing if the old one had no colours.
void keepColours(const PolyMesh& old, PolyMesh& mesh);

} // namespace psy
