#pragma once

#include "core/mesh/poly_mesh.h"

namespace psy {

/// A face whose vertices all move takes its texture along, at the same size if it has a frame. One that is stretched
/// keeps its texture's size and place, and is triangulated again if it needs to be. Normals turn with the surface, so
/// flat stays flat and smooth smooth.
Slots moveVertices(PolyMesh& mesh, std::span<const VertexId> vertices, const Affine& change);

/// As transformFragment does to what is derived from it: a mirrored mesh stays right side out.
void transformPolyMesh(PolyMesh& mesh, const Affine& change);

} // namespace psy
