#include "core/mesh/editing/mesh_selection.h"

#include <set>

namespace psy {
namespace {

FaceTriangles chosenTriangles(const Topology& topology, const FaceIds& ids) {
    FaceTriangles triangles = trianglesNamed(topology.mesh(), ids);
    std::erase_if(triangles, [&](const FaceTriangle& each) { return !topology.hasFace(each.face); });
    return triangles;
}

/// All that `around` gives for each of some elements.
std::vector<u32> gathered(const std::vector<u32>& elements, const auto& around) {
    std::vector<u32> all;
    for (const u32 element : elements) {
        const std::vector<u32> own = around(element);
        all.insert(all.end(), own.begin(), own.end());
    }
    return sortedSet(std::move(all));
}

FaceIndices facesAtAny(const Topology& topology, const std::vector<VertexId>& vertices) {
    return gathered(vertices, [&](VertexId vertex) { return topology.facesAt(vertex); });
}

MeshSelection existing(const Topology& topology, MeshSelection selection) {
    if (selection.type == ElementType::Face) {
        return {selection.type, idsOf(topology.mesh(), chosenTriangles(topology, selection.ids))};
    }
    std::erase_if(selection.ids, [&](u32 id) {
        return !(selection.type == ElementType::Vertex ? topology.hasVertex(id) : topology.hasEdge(id));
    });
    return selection;
}

std::vector<EdgeName> chosenEdges(const Topology& topology, const MeshSelection& selection) {
    std::vector<EdgeName> edges;
    if (selection.type == ElementType::Vertex) {
        edges = touching(topology, selection, ElementType::Edge).ids;
        std::erase_if(edges, [&](EdgeName edge) {
            const auto [from, to] = topology.ends(edge);
            return !isAmong(selection.ids, from) || !isAmong(selection.ids, to);
        });
        return edges;
    }
    for (const auto& [index, triangle] : chosenTriangles(topology, selection.ids)) {
        const Face& face = topology.mesh()[index];
        const CornerTriple& triple = topology.mesh().trianglesOf(face)[triangle];
        for (std::size_t at = 0; at < 3; ++at) {
            if ((triple[at] + 1) % face.cornerCount == triple[(at + 1) % 3]) {
                edges.push_back(topology.edgeOf(face.firstCorner + triple[at]));
            }
        }
    }
    return sortedSet(std::move(edges));
}

} // namespace

MeshSelection selectionOf(const PolyMesh& mesh, const FaceIndices& faces) {
    MeshSelection selection;
    for (const u32 index : faces) {
        selection.ids.push_back(mesh[index].id);
    }
    return selection;
}

std::vector<VertexId> chosenVertices(const PolyMesh& mesh, const MeshSelection& selection) {
    if (selection.type == ElementType::Face) {
        return verticesOf(mesh, trianglesNamed(mesh, selection.ids));
    }
    std::vector<VertexId> vertices;
    if (selection.type == ElementType::Vertex) {
        vertices = selection.ids;
        std::erase_if(vertices, [&](VertexId vertex) { return vertex >= mesh.positions->size(); });
    } else {
        for (const auto& [from, to] : endsOfEdges(mesh, selection.ids)) {
            vertices.insert(vertices.end(), {from, to});
        }
    }
    return sortedSet(std::move(vertices));
}

FaceIndices chosenFaces(const Topology& topology, const MeshSelection& selection) {
    if (selection.type == ElementType::Face) {
        return facesOf(chosenTriangles(topology, selection.ids));
    }
    FaceIndices faces = facesAtAny(topology, converted(topology, selection, ElementType::Vertex).ids);
    std::erase_if(faces, [&](u32 index) {
        const Face& face = topology.mesh()[index];
        for (u32 corner = face.firstCorner; corner < face.firstCorner + face.cornerCount; ++corner) {
            const bool isVertex = selection.type == ElementType::Vertex;
            if (!isAmong(selection.ids, isVertex ? topology.vertexOf(corner) : topology.edgeOf(corner))) {
                return true;
            }
        }
        return false;
    });
    return faces;
}

MeshSelection selectAll(const Topology& topology, ElementType type) {
    const PolyMesh& mesh = topology.mesh();
    MeshSelection all{type};
    const std::size_t count = type == ElementType::Vertex ? mesh.positions->size()
                              : type == ElementType::Edge ? mesh.corners->size()
                                                          : mesh.faces->size();
    for (u32 at = 0; at < count; ++at) {
        if (type == ElementType::Vertex ? topology.hasVertex(at)
            : type == ElementType::Edge ? topology.hasEdge(at)
                                        : topology.hasFace(at)) {
            all.ids.push_back(type == ElementType::Face ? mesh[at].id : at);
        }
    }
    return all;
}

MeshSelection converted(const Topology& topology, const MeshSelection& selection, ElementType type) {
    if (type == selection.type) {
        return existing(topology, selection);
    }
    if (type == ElementType::Vertex) {
        return {type, chosenVertices(topology.mesh(), existing(topology, selection))};
    }
    return type == ElementType::Edge ? MeshSelection{type, chosenEdges(topology, selection)}
                                     : selectionOf(topology.mesh(), chosenFaces(topology, selection));
}

MeshSelection touching(const Topology& topology, const MeshSelection& selection, ElementType type) {
    MeshSelection vertices = converted(topology, selection, ElementType::Vertex);
    if (type == ElementType::Edge) {
        return {type, gathered(vertices.ids, [&](VertexId vertex) { return topology.edgesAt(vertex); })};
    }
    if (type == ElementType::Face) {
        return selectionOf(topology.mesh(), facesAtAny(topology, vertices.ids));
    }
    return vertices;
}

MeshSelection followed(const Topology& before, const Topology& after, const MeshSelection& selection) {
    if (selection.type != ElementType::Edge) {
        return existing(after, selection);
    }
    std::vector<EdgeName> edges;
    for (const EdgeName edge : existing(before, selection).ids) {
        const auto [from, to] = before.ends(edge);
        if (const auto found = after.edgeBetween(from, to)) {
            edges.push_back(*found);
        }
    }
    return {selection.type, sortedSet(std::move(edges))};
}

MeshSelection connectedTo(const Topology& topology, const MeshSelection& selection) {
    std::vector<VertexId> reached = converted(topology, selection, ElementType::Vertex).ids;
    std::vector<u8> isReached(topology.mesh().positions->size());
    for (const VertexId vertex : reached) {
        isReached[vertex] = 1;
    }
    for (std::size_t at = 0; at < reached.size(); ++at) {
        for (const u32 corner : topology.cornersAt(reached[at])) {
            if (const VertexId other = topology.vertexOf(topology.next(corner)); !std::exchange(isReached[other], 1)) {
                reached.push_back(other);
            }
        }
    }
    if (selection.type != ElementType::Face) {
        MeshSelection all = selectAll(topology, selection.type);
        std::erase_if(all.ids,
                      [&](u32 id) { return !isReached[all.type == ElementType::Vertex ? id : topology.vertexOf(id)]; });
        return all;
    }
    FaceIndices faces;
    for (u32 index = 0; index < topology.mesh().faceCount(); ++index) {
        if (topology.hasFace(index) && isReached[topology.vertexOf(topology.mesh()[index].firstCorner)]) {
            faces.push_back(index);
        }
    }
    return selectionOf(topology.mesh(), faces);
}

MeshSelection sameMaterial(const Topology& topology, const MeshSelection& selection,
                           const std::function<u32(u32)>& materialOf) {
    const PolyMesh& mesh = topology.mesh();
    const auto material = [&](u32 slot) { return materialOf ? materialOf(slot) : slot; };
    FaceIndices seeds = chosenFaces(topology, selection);
    if (seeds.empty()) {
        seeds = facesAtAny(topology, converted(topology, selection, ElementType::Vertex).ids);
    }
    std::set<u32> materials;
    for (const auto& [slot, own] : facesBySlot(mesh, seeds)) {
        materials.insert(material(slot));
    }
    const FaceIndices faces = facesOf(trianglesIn(mesh, [&](u32 slot) { return materials.contains(material(slot)); }));
    return converted(topology, selectionOf(mesh, faces), selection.type);
}

MeshSelection grown(const Topology& topology, const MeshSelection& selection) {
    return converted(topology, touching(topology, selection, ElementType::Face), selection.type);
}

MeshSelection shrunk(const Topology& topology, const MeshSelection& selection) {
    const FaceIndices faces = chosenFaces(topology, selection);
    MeshSelection inner = converted(topology, selection, ElementType::Vertex);
    std::erase_if(inner.ids, [&](VertexId vertex) {
        const FaceIndices around = topology.facesAt(vertex);
        return !std::all_of(around.begin(), around.end(), [&](u32 index) { return isAmong(faces, index); });
    });
    return converted(topology, inner, selection.type);
}

Vec3 meanNormal(const Topology& topology, const MeshSelection& selection) {
    const PolyMesh& mesh = topology.mesh();
    const MeshSelection chosen = existing(topology, selection);
    Vec3 sum = Vec3::Zero();
    if (chosen.type == ElementType::Face) {
        for (const Triangle& corners : placesOf(mesh, trianglesNamed(mesh, chosen.ids))) {
            sum += frontNormal(corners);
        }
    } else {
        for (const u32 index : gathered(chosen.ids, [&](u32 id) {
                 return chosen.type == ElementType::Vertex ? topology.facesAt(id) : topology.facesAlong(id);
             })) {
            sum += mesh.normalOf(mesh[index]).normalized();
        }
    }
    return sum.normalized();
}

} // namespace psy
