#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/editing/face_geometry.h"
#include "core/mesh/editing/patchers.h"
#include "core/mesh/editing/rims.h"

/// Making one face of several.
namespace psy {
namespace {

/// It looks as the largest of them does.
NewFace mergedFace(const MeshPatch& patch, const FaceIndices& faces) {
    const PolyMesh& mesh = patch.before();
    const auto rim = onlyRimOf(patch.topology(), faces);
    if (!rim) {
        throw Error(
            Tr::tr("That cannot be dissolved: the faces round it would become one that has a hole, or no border."));
    }
    CornerLoop loop;
    for (const u32 side : rim->sides) {
        loop.push_back(keptCorner(patch.topology(), side));
    }
    const auto isSmaller = [&](u32 a, u32 b) { return mesh.normalOf(mesh[a]).norm() < mesh.normalOf(mesh[b]).norm(); };
    NewFace merged = patch.part(*std::max_element(faces.begin(), faces.end(), isSmaller), std::move(loop));
    if (std::none_of(faces.begin(), faces.end(), [&](u32 face) { return isShadedSmooth(mesh, face); })) {
        merged.normals = NewFace::Normals::Flat;
    }
    merged.isSelected = true;
    return merged;
}

/// Those that are left with just two edges, which can be made one. Unless they are chosen, those must run straight on.
std::vector<VertexId> needlessVertices(const Topology& topology, std::vector<VertexId> vertices,
                                       const std::vector<EdgeName>& gone, bool areChosen) {
    std::erase_if(vertices, [&](VertexId vertex) {
        std::vector<Vec3> ways;
        for (const EdgeName edge : topology.edgesAt(vertex)) {
            if (!isAmong(gone, edge)) {
                ways.emplace_back(directionOf(topology, edge) * (topology.vertexOf(edge) == vertex ? 1.0F : -1.0F));
            }
        }
        return ways.size() != 2 || (!areChosen && ways[0].dot(ways[1]) > -0.75F);
    });
    return vertices;
}

/// Whether two corners at one vertex have the same texture and paint, so that no seam runs between them.
bool isSeamless(const Topology& topology, u32 a, u32 b) {
    const PolyMesh& mesh = topology.mesh();
    const Face& face = mesh[topology.faceOf(a)];
    const Geometry& wedges = *mesh.wedges[face.slot];
    const auto isSame = [&](const auto& values) {
        return values.empty() || values[(*mesh.corners)[a].wedge] == values[(*mesh.corners)[b].wedge];
    };
    const bool isFramed = face.frame && !wedges.uvSets.empty();
    return isSame(wedges.colours) &&
           std::all_of(wedges.uvSets.begin() + (isFramed ? 1 : 0), wedges.uvSets.end(), isSame);
}

/// The corners of the quadrilateral that the triangles at an edge make, starting at an end of it.
std::array<u32, 4> quadAround(const Topology& topology, EdgeName edge) {
    const u32 back = topology.opposite(edge);
    return {topology.next(edge), topology.previous(edge), topology.next(back), topology.previous(back)};
}

/// How far that is from a flat rectangle. Nothing if the two faces cannot be joined.
std::optional<float> joiningCost(const Topology& topology, EdgeName edge, float leastCosine) {
    const PolyMesh& mesh = topology.mesh();
    const u32 back = topology.opposite(edge);
    const Face &one = mesh[topology.faceOf(edge)], &other = mesh[topology.faceOf(back)];
    if (one.cornerCount != 3 || other.cornerCount != 3 || one.slot != other.slot || one.surface != other.surface ||
        one.frame != other.frame || !isSeamless(topology, edge, topology.next(back)) ||
        !isSeamless(topology, back, topology.next(edge))) {
        return {};
    }
    const Vec3 normal = mesh.normalOf(one).normalized(), otherNormal = mesh.normalOf(other).normalized();
    float cost = 1 - normal.dot(otherNormal);
    const std::array<u32, 4> corners = quadAround(topology, edge);
    for (std::size_t at = 0; at < 4; ++at) {
        const Vec3 in = directionOf(topology, corners[at]), out = directionOf(topology, corners[(at + 1) % 4]);
        if (!(out.cross(in).dot(normal + otherNormal) > 0.01F)) {
            return {};
        }
        cost += std::abs(in.dot(out));
    }
    return normal.dot(otherNormal) >= leastCosine ? std::optional(cost) : std::nullopt;
}

} // namespace

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::Dissolve& /*dissolve*/) {
    const Topology& topology = patch.topology();
    const bool ofVertices = selection.type == ElementType::Vertex;
    MeshSelection edges = converted(topology, selection, ElementType::Edge);
    if (ofVertices) {
        MeshSelection junctions = converted(topology, selection, ElementType::Vertex);
        std::erase_if(junctions.ids, [&](VertexId vertex) { return topology.edgesAt(vertex).size() <= 2; });
        edges = touching(topology, junctions, ElementType::Edge);
    } else if (selection.type == ElementType::Face) {
        edges.ids = innerEdgesOf(topology, chosenFaces(topology, selection));
    }
    std::vector<NewFace> faces;
    std::vector<EdgeName> gone;
    for (const FaceIndices& group : patchesAcross(topology, edges.ids)) {
        faces.push_back(mergedFace(patch, group));
        const std::vector<EdgeName> inner = innerEdgesOf(topology, group);
        gone.insert(gone.end(), inner.begin(), inner.end());
        for (const u32 face : group) {
            patch.remove(face);
        }
    }
    const std::vector<VertexId> needless =
        needlessVertices(topology, converted(topology, ofVertices ? selection : edges, ElementType::Vertex).ids,
                         sortedSet(std::move(gone)), ofVertices);
    for (const u32 face :
         chosenFaces(topology, touching(topology, {ElementType::Vertex, needless}, ElementType::Face))) {
        if (!patch.isRemoved(face)) {
            patch.remove(face);
            faces.push_back(patch.part(face, keptCorners(topology, face)));
        }
    }
    if (faces.empty()) {
        throw Error(
            Tr::tr("There is nothing to dissolve. Select vertices, edges between two faces, or faces that join."));
    }
    bool isAnyLeft = false;
    for (NewFace& face : faces) {
        std::erase_if(face.loop, [&](const NewCorner& corner) { return isAmong(needless, corner.vertex); });
        isAnyLeft = isAnyLeft || face.loop.size() >= 3;
        patch.add(std::move(face));
    }
    if (!isAnyLeft) {
        throw Error(Tr::tr("That cannot be dissolved: a face needs three corners."));
    }
    if (selection.type != ElementType::Face) {
        patch.keepSelected({selection.type});
    }
}

void patchWith(MeshPatch& patch, const MeshSelection& selection, const mesh_op::JoinTriangles& join) {
    const Topology& topology = patch.topology();
    const FaceIndices faces = requiredFaces(topology, selection);
    const float leastCosine = std::cos(toRadians(std::clamp(join.angle, 0.0F, 180.0F))) - 1e-5F;
    std::vector<std::pair<float, EdgeName>> candidates;
    for (const EdgeName edge : innerEdgesOf(topology, faces)) {
        if (const auto cost = joiningCost(topology, edge, leastCosine)) {
            candidates.emplace_back(*cost, edge);
        }
    }
    if (candidates.empty()) {
        throw Error(Tr::tr("No two of these faces are triangles that can be joined."));
    }
    std::sort(candidates.begin(), candidates.end());
    for (const auto& [cost, edge] : candidates) {
        const u32 one = topology.faceOf(edge), other = topology.faceOf(topology.opposite(edge));
        if (patch.isRemoved(one) || patch.isRemoved(other)) {
            continue;
        }
        CornerLoop loop;
        for (const u32 corner : quadAround(topology, edge)) {
            loop.push_back(keptCorner(topology, corner));
        }
        NewFace quad = patch.part(one, std::move(loop));
        quad.triangles = {{0, 1, 2}, {0, 2, 3}};
        if (!isShadedSmooth(patch.before(), one) && !isShadedSmooth(patch.before(), other)) {
            quad.normals = NewFace::Normals::Flat;
        }
        quad.isSelected = true;
        patch.remove(one);
        patch.remove(other);
        patch.add(std::move(quad));
    }
    patch.keepSelected(selection);
}

} // namespace psy
