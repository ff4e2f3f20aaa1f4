#pragma once

#include "core/mesh/editing/topology.h"

/// Choosing vertices, edges and faces. Ids that the mesh does not have are always left out.
namespace psy {

enum class ElementType { Vertex, Edge, Face };

struct MeshSelection {
    ElementType type = ElementType::Face;
    /// VertexIds, EdgeNames or FaceIds, in rising order.
    std::vector<u32> ids;

    bool operator==(const MeshSelection&) const = default;
};

MeshSelection selectAll(const Topology& topology, ElementType type);
/// To a smaller type, all their parts. To a larger one, those of which all parts are chosen.
MeshSelection converted(const Topology& topology, const MeshSelection& selection, ElementType type);
/// Those that have any of their vertices.
MeshSelection touching(const Topology& topology, const MeshSelection& selection, ElementType type);
/// The faces of `converted`, whole.
FaceIndices chosenFaces(const Topology& topology, const MeshSelection& selection);
/// The vertices of `converted`, for which no Topology is needed. Some may belong to no face.
std::vector<VertexId> chosenVertices(const PolyMesh& mesh, const MeshSelection& selection);
MeshSelection selectionOf(const PolyMesh& mesh, const FaceIndices& faces);
/// What is left of it after an edit. Edges are found again by their ends.
MeshSelection followed(const Topology& before, const Topology& after, const MeshSelection& selection);

/// Goes straight on through vertices of four edges, or else round a hole or a face that is no quadrilateral.
MeshSelection edgeLoop(const Topology& topology, EdgeName edge);
/// The edges that lie opposite each other in a row of quadrilaterals.
MeshSelection edgeRing(const Topology& topology, EdgeName edge);
/// The quadrilaterals of that row, each by the one of its two sides in the ring that runs the way the edge does.
/// The row stops before it would cross itself.
std::vector<u32> ringSides(const Topology& topology, EdgeName edge);
/// The quadrilaterals of that row.
MeshSelection faceLoop(const Topology& topology, EdgeName edge);

/// These return the type that they are given.
MeshSelection connectedTo(const Topology& topology, const MeshSelection& selection);
/// `materialOf` gives the same number to slots that look the same. With none, each slot is a material.
MeshSelection sameMaterial(const Topology& topology, const MeshSelection& selection,
                           const std::function<u32(u32)>& materialOf = {});
MeshSelection grown(const Topology& topology, const MeshSelection& selection);
MeshSelection shrunk(const Topology& topology, const MeshSelection& selection);

/// The way that the faces at it look on the whole, with unit length, or zero.
Vec3 meanNormal(const Topology& topology, const MeshSelection& selection);

} // namespace psy
