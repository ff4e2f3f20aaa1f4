#include "core/mesh/poly_mesh.h"

namespace psy {

Slots PolyMesh::allSlots() const {
    Slots slots;
    for (u32 slot = 0; slot < wedges.size(); ++slot) {
        slots.insert(slot);
    }
    return slots;
}

std::vector<Vec3> PolyMesh::outline(const Face& face) const {
    std::vector<Vec3> points;
    points.reserve(face.cornerCount);
    for (const Corner& corner : cornersOf(face)) {
        points.push_back(positionOf(corner));
    }
    return points;
}

Vec3 PolyMesh::normalOf(const Face& face) const {
    Vec3 sum = Vec3::Zero();
    for (u32 at = 0; at < face.triangleCount(); ++at) {
        sum += frontNormal(triangle(face, at));
    }
    return sum;
}

std::optional<TextureFrame> PolyMesh::frameOf(const Face& face, u32 at) const {
    const auto& uvSets = wedges[face.slot]->uvSets;
    if (face.frame || uvSets.empty()) {
        return face.frame;
    }
    const auto [a, b, c] = triangleCorners(face, at);
    return frameThrough(triangle(face, at), {uvSets[0][a.wedge], uvSets[0][b.wedge], uvSets[0][c.wedge]});
}

VertexId PolyMesh::addVertex(const Vec3& position) {
    positions.edit().push_back(position);
    return static_cast<VertexId>(positions->size() - 1);
}

u32 PolyMesh::addWedges(u32 slot, const Geometry& added) {
    wedges.resize(std::max<std::size_t>(wedges.size(), slot + 1));
    const auto first = static_cast<u32>(wedges[slot]->positions.size());
    append(wedges[slot].edit(), added);
    return first;
}

void PolyMesh::addFace(Face face, std::span<const Corner> itsCorners, std::span<const CornerTriple> itsTriangles) {
    face.firstCorner = static_cast<u32>(corners->size());
    face.cornerCount = static_cast<u32>(itsCorners.size());
    face.firstTriangle = static_cast<u32>(triangles->size());
    std::vector<Corner>& allCorners = corners.edit();
    allCorners.insert(allCorners.end(), itsCorners.begin(), itsCorners.end());
    std::vector<CornerTriple> made;
    if (itsTriangles.empty()) {
        itsTriangles = made = triangulate(outline(face));
    }
    std::vector<CornerTriple>& allTriangles = triangles.edit();
    allTriangles.insert(allTriangles.end(), itsTriangles.begin(), itsTriangles.end());
    nextFaceId = std::max(nextFaceId, face.idAfter());
    faces.edit().push_back(face);
}

std::size_t PolyMesh::bytesNotIn(const PolyMesh& other) const {
    const auto of = []<class T>(const std::vector<T>& values) { return values.capacity() * sizeof(T); };
    const auto own = [&](auto array) { return this->*array == other.*array ? 0 : of(*(this->*array)); };
    std::size_t total =
        own(&PolyMesh::positions) + own(&PolyMesh::faces) + own(&PolyMesh::corners) + own(&PolyMesh::triangles);
    for (std::size_t index = 0; index < wedges.size(); ++index) {
        const Shared<Geometry>& slot = wedges[index];
        if (index < other.wedges.size() && slot == other.wedges[index]) {
            continue;
        }
        total += of(slot->positions) + of(slot->normals) + of(slot->colours) + of(slot->basis) + of(slot->influences);
        for (const auto& set : slot->uvSets) {
            total += of(set);
        }
        for (const Morph& morph : slot->morphs) {
            total += of(morph.offsets) + of(morph.normals);
        }
    }
    return total;
}

} // namespace psy
