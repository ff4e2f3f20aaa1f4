#pragma once

#include "editor/features/cages/mesh_elements.h"

namespace psy {

/// One mesh that an operation is for.
struct OperationTarget {
    const Topology& topology;
    const MeshSelection& selection;
    Affine world;

    /// A length of the world in the mesh's own space, which for an uneven scale is a mean.
    float ownLength(float length) const { return length / std::cbrt(std::abs(world.linear().determinant())); }
    /// The way that the selection looks in the world, or zero.
    Vec3 worldNormal() const {
        return (world.linear().inverse().transpose() * meanNormal(topology, selection)).normalized();
    }
};

using OperationMaker = std::function<MeshOperation(const OperationTarget&)>;

/// Applies an operation to each mesh that has selected elements, or if none has to all of each selected mesh.
EditFunction operationOnSelection(const MeshElements& faces, OperationMaker make);

/// Applies a cut that needs no selection to one mesh, and selects its edges, as vertices if those are selected.
EditFunction cutOfMesh(Document& document, NodeId mesh, MeshOperation cut);

/// For an edit that divides flat sides, after which a click should take one face and not the whole side.
void pickSingleFaces(Document& document);

} // namespace psy
