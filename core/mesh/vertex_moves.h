#pragma once

#include "core/mesh/poly_mesh.h"

namespace psy {

/// A face whose vertices all move takes its texture along, at the same size if it has a frame. One that is stretched
/// keeps its texture's size and place, and is triangulated again if it needs to be. Normals turn with the surface, so
/// flat stays flat and smooth smooth.
Slots moveVertices(PolyMesh& mesh, std::span<const VertexId> vertices, const Affine& change);

struct WeightedVertex {
    VertexId vertex;
    float weight;
};
/// The same, where each vertex gets only its weight's share of the change: of its turn, its stretch and its shift.
Slots moveVertices(PolyMesh& mesh, std::span<const WeightedVertex> vertices, const Affine& change);
/// The same, where each vertex has a place of its own to go to.
Slots placeVertices(PolyMesh& mesh, std::span<const VertexId> vertices, std::span<const Vec3> places);

/// As transformFragment does to what is derived from it: a mirrored mesh stays right side out.
void transformPolyMesh(PolyMesh& mesh, const Affine& change);

} // namespace psy
