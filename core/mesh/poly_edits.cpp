#include "core/mesh/poly_edits.h"

#include "core/geometry/vertex_picker.h"
#include "core/mesh/matching.h"

#include <algorithm>
#include <map>

namespace psy {
namespace {

/// Returns the wedges that some faces of one slot use, and points their corners at those, counting from `first`.
Geometry takeWedges(PolyMesh& mesh, u32 slot, const FaceIndices& faces, std::size_t first) {
    VertexPicker picker(mesh.wedges[slot]->positions.size());
    const std::span corners(mesh.corners.edit());
    for (const u32 index : faces) {
        for (Corner& corner : corners.subspan(mesh[index].firstCorner, mesh[index].cornerCount)) {
            corner.wedge = static_cast<u32>(first + picker.pick(corner.wedge));
        }
    }
    return pickVertices(*mesh.wedges[slot], picker.picked());
}

/// An edge of a face, by the corner at which it starts.
struct FaceEdge {
    u32 face, corner;
};

std::vector<FaceEdge> rimOf(const PolyMesh& mesh, const FaceIndices& faces, const std::function<u32(u32)>& layerOf) {
    std::map<u32, std::pair<std::vector<EdgeId>, std::vector<FaceEdge>>> layers;
    for (const u32 index : faces) {
        auto& [edges, owners] = layers[layerOf(mesh[index].slot)];
        for (u32 corner = 0; corner < mesh[index].cornerCount; ++corner) {
            edges.push_back(mesh.edge(mesh[index], corner));
            owners.push_back({index, corner});
        }
    }
    std::vector<FaceEdge> rim;
    for (const auto& [number, layer] : layers) {
        const std::vector<u32> opposites = oppositeEdges(layer.first);
        for (std::size_t at = 0; at < opposites.size(); ++at) {
            if (opposites[at] == plb::noIndex) {
                rim.push_back(layer.second[at]);
            }
        }
    }
    return rim;
}

/// Moves the faces, which part from the others: a vertex that those or the rim need stays, and the faces get a new one.
void liftFaces(PolyMesh& mesh, const FaceIndices& faces, const std::vector<FaceEdge>& rim, const Vec3& offset) {
    std::vector<u32> needs(mesh.positions->size());
    for (const Corner& corner : *mesh.corners) {
        ++needs[corner.vertex];
    }
    for (const auto& [face, corner] : rim) {
        ++needs[mesh.edge(mesh[face], corner).first];
    }
    for (const u32 index : faces) {
        for (const Corner& corner : mesh.cornersOf(mesh[index])) {
            --needs[corner.vertex];
        }
    }
    std::vector<VertexId> lifted(needs.size(), plb::noIndex);
    const std::span corners(mesh.corners.edit());
    for (const u32 index : faces) {
        for (Corner& corner : corners.subspan(mesh[index].firstCorner, mesh[index].cornerCount)) {
            VertexId& vertex = lifted[corner.vertex];
            if (vertex == plb::noIndex) {
                const Vec3 position = mesh.positionOf(corner) + offset;
                vertex = needs[corner.vertex] > 0 ? mesh.addVertex(position) : corner.vertex;
                mesh.positions.edit()[vertex] = position;
            }
            corner.vertex = vertex;
        }
        if (const auto frame = mesh[index].frame) {
            mesh.faces.edit()[index].frame = frame->carriedBy(Affine(Eigen::Translation3f(offset)));
        }
    }
}

void addWall(PolyMesh& mesh, const PolyMesh& before, FaceEdge edge) {
    const Face& face = before[edge.face];
    const Corner& from = before.cornersOf(face)[edge.corner];
    const Corner& to = before.cornersOf(face)[(edge.corner + 1) % face.cornerCount];
    const auto [liftedFrom, liftedTo] = mesh.edge(face, edge.corner);
    Vec3 normal = frontNormal({before.positionOf(from), before.positionOf(to), (*mesh.positions)[liftedTo]});
    if (!(normal.squaredNorm() > 0)) {
        // It has no area yet, so it gets the texture that it would have had standing upright on the face.
        normal = before.normalOf(face).cross(before.positionOf(to) - before.positionOf(from));
    }
    normal.normalize();
    Geometry wedges = pickVertices(*before.wedges[face.slot], std::array{from.wedge, to.wedge, to.wedge, from.wedge});
    std::fill(wedges.normals.begin(), wedges.normals.end(), normal);
    Face wall{mesh.nextFaceId, face.slot, face.surface};
    if (!wedges.uvSets.empty()) {
        wall.frame = worldFrame(normal, repeatsAlong(before, face, edge.corner));
    }
    const u32 first = mesh.addWedges(face.slot, wedges);
    mesh.addFace(wall,
                 std::array<Corner, 4>{
                     {{from.vertex, first}, {to.vertex, first + 1}, {liftedTo, first + 2}, {liftedFrom, first + 3}}});
}

} // namespace

void dropUnusedWedges(PolyMesh& mesh, const Slots& slots) {
    std::vector<FaceIndices> faces(mesh.wedges.size());
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        faces[mesh[index].slot].push_back(index);
    }
    for (const u32 slot : slots) {
        mesh.wedges[slot] = takeWedges(mesh, slot, faces[slot], 0);
    }
}

void replaceFaces(PolyMesh& mesh, const FaceIndices& faces,
                  const std::function<void(const Face&, PolyMesh&)>& replace) {
    PolyMesh built = mesh.withoutFaces();
    built.faces.edit().reserve(mesh.faces->size());
    built.corners.edit().reserve(mesh.corners->size());
    built.triangles.edit().reserve(mesh.triangles->size());
    auto next = faces.begin();
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        if (next != faces.end() && *next == index) {
            replace(mesh[*next++], built);
        } else {
            built.addFace(mesh[index], mesh.cornersOf(mesh[index]), mesh.trianglesOf(mesh[index]));
        }
    }
    mesh = std::move(built);
}

float repeatsAlong(const PolyMesh& mesh, const Face& face, u32 corner) {
    const Corner& from = mesh.cornersOf(face)[corner];
    const Corner& to = mesh.cornersOf(face)[(corner + 1) % face.cornerCount];
    const Vec3 step = mesh.positionOf(to) - mesh.positionOf(from);
    const std::vector<Vec2>& uvs = mesh.wedges[face.slot]->uvSets[0];
    const float repeats =
        (face.frame ? face.frame->change(step) : uvs[to.wedge] - uvs[from.wedge]).norm() / step.norm();
    return std::isnormal(repeats) ? repeats : 1 / unitsPerRepeat;
}

FaceIndices isolateFaces(PolyMesh& mesh, const FaceTriangles& triangles) {
    const FaceIds ids = idsOf(mesh, triangles);
    FaceIndices partial = facesOf(triangles);
    std::erase_if(partial, [&](u32 index) { return std::binary_search(ids.begin(), ids.end(), mesh[index].id); });
    if (partial.empty()) {
        return facesOf(triangles);
    }
    replaceFaces(mesh, partial, [&](const Face& face, PolyMesh& into) {
        for (u32 triangle = 0; triangle < face.triangleCount(); ++triangle) {
            Face part = face;
            part.id = face.triangleId(triangle);
            into.addFace(part, mesh.triangleCorners(face, triangle));
        }
    });
    return facesOf(trianglesNamed(mesh, ids));
}

Slots extrudeFaces(PolyMesh& mesh, const FaceIndices& faces, const Vec3& offset,
                   const std::function<u32(u32)>& layerOf) {
    const PolyMesh before = mesh;
    const std::vector<FaceEdge> rim = rimOf(mesh, faces, layerOf);
    liftFaces(mesh, faces, rim, offset);
    Slots slots;
    for (const auto& [slot, own] : facesBySlot(mesh, faces)) {
        mesh.addWedges(slot, takeWedges(mesh, slot, own, mesh.wedges[slot]->positions.size()));
        slots.insert(slot);
    }
    for (const FaceEdge& edge : rim) {
        addWall(mesh, before, edge);
    }
    dropUnusedWedges(mesh, slots);
    return slots;
}

Slots removeFaces(PolyMesh& mesh, const FaceIndices& faces) {
    Slots slots;
    replaceFaces(mesh, faces, [&](const Face& face, PolyMesh&) { slots.insert(face.slot); });
    dropUnusedWedges(mesh, slots);
    return slots;
}

PolyMesh withOnly(const PolyMesh& mesh, const FaceIndices& faces) {
    PolyMesh copy = mesh.withoutFaces();
    for (const u32 index : faces) {
        copy.addFace(mesh[index], mesh.cornersOf(mesh[index]), mesh.trianglesOf(mesh[index]));
    }
    return copy;
}

PolyMesh copyFaces(const PolyMesh& mesh, const FaceIndices& faces) {
    PolyMesh copy = withOnly(mesh, faces);
    VertexPicker picker(mesh.positions->size());
    for (Corner& corner : copy.corners.edit()) {
        corner.vertex = picker.pick(corner.vertex);
    }
    copy.positions = {};
    for (const VertexId vertex : picker.picked()) {
        copy.addVertex((*mesh.positions)[vertex]);
    }
    dropUnusedWedges(copy, copy.allSlots());
    return copy;
}

void moveToSlot(PolyMesh& mesh, const FaceIndices& faces, u32 slot) {
    const u32 from = mesh[faces.front()].slot;
    mesh.addWedges(slot,
                   takeWedges(mesh, from, faces, slot < mesh.wedges.size() ? mesh.wedges[slot]->positions.size() : 0));
    std::vector<Face>& all = mesh.faces.edit();
    for (const u32 index : faces) {
        all[index].slot = slot;
    }
    dropUnusedWedges(mesh, {from});
}

void removeSlot(PolyMesh& mesh, u32 slot) {
    mesh.wedges.erase(mesh.wedges.begin() + slot);
    for (Face& face : mesh.faces.edit()) {
        face.slot -= face.slot > slot ? 1 : 0;
    }
}

void projectTexture(PolyMesh& mesh, const FaceIndices& faces, const Vec3& scale) {
    std::vector<Face>& all = mesh.faces.edit();
    for (const u32 index : faces) {
        Face& face = all[index];
        const Vec3 normal = mesh.normalOf(face).cwiseQuotient(scale);
        int axis = 0;
        normal.cwiseAbs().maxCoeff(&axis);
        face.frame = worldFrame(Vec3::Unit(axis) * (normal[axis] < 0 ? -1 : 1)).after(Affine(Eigen::Scaling(scale)));
        if (mesh.wedges[face.slot]->uvSets.empty()) {
            Geometry& wedges = mesh.wedges[face.slot].edit();
            wedges.uvSets.emplace_back(wedges.positions.size(), Vec2::Zero());
        }
    }
}

} // namespace psy
