#pragma once

#include "core/mesh/editing/operations.h"

namespace psy {

/// Takes out the triangles with no area that an edit has left, as where an edge has shrunk to nothing or corners have
/// come into line. The surface keeps its shape and stays as closed as it was. `change` is brought up to date.
void removeFlatTriangles(PolyMesh& mesh, const PolyMesh& before, MeshChange& change, const SlotFilter& isWanted);

} // namespace psy
