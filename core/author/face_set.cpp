#include "core/author/face_set.h"

#include "core/geometry/fragments.h"

#include <map>

namespace psy {
namespace {

using EdgeKey = std::pair<FaceSet::Point, FaceSet::Point>;

EdgeKey edgeOf(const Triangle& corners, u32 edge) {
    return {FaceSet::pointOf(corners[edge % 3]), FaceSet::pointOf(corners[(edge + 1) % 3])};
}

/// From each edge, reversed, to its triangle, so that an edge finds its neighbour.
std::map<EdgeKey, u32> neighboursByEdge(const std::vector<Triangle>& triangles) {
    std::map<EdgeKey, u32> found;
    for (u32 corner = 0; corner < 3 * triangles.size(); ++corner) {
        const auto [from, to] = edgeOf(triangles[corner / 3], corner);
        found.emplace(EdgeKey(to, from), corner / 3);
    }
    return found;
}

} // namespace

std::vector<Triangle> FaceSet::triangles() const {
    std::vector<Triangle> all;
    for (const Key& key : m_keys) {
        Triangle& corners = all.emplace_back();
        for (int at = 0; at < 9; ++at) {
            corners[at / 3][at % 3] = std::bit_cast<float>(key[at / 3][at % 3]);
        }
    }
    return all;
}

Box3 FaceSet::bounds() const {
    Box3 box;
    for (const Triangle& corners : triangles()) {
        box.extend(boundsOf(corners));
    }
    return box;
}

Vec3 FaceSet::normal() const {
    Vec3 sum = Vec3::Zero();
    float area = 0;
    for (const Triangle& corners : triangles()) {
        sum += frontNormal(corners);
        area += frontNormal(corners).norm();
    }
    return sum.norm() > 1e-4F * area ? sum.normalized() : Vec3::UnitY();
}

FaceSet FaceSet::movedBy(const Vec3& offset) const {
    FaceSet moved;
    for (const auto& [a, b, c] : triangles()) {
        moved.insert({a + offset, b + offset, c + offset});
    }
    return moved;
}

std::vector<Triangle> trianglesOf(const plb::Fragment& fragment) {
    std::vector<Triangle> all;
    all.reserve(fragment.indices.size() / 3);
    forEachTriangle(fragment, [&, &vertices = fragment.vertices](u16 a, u16 b, u16 c) {
        all.push_back({vertices[a].position, vertices[b].position, vertices[c].position});
    });
    return all;
}

FaceSet facesStillIn(const plb::MeshBody& mesh, const FaceSet& faces) {
    FaceSet found;
    const Box3 bounds = faces.bounds();
    for (const auto& fragment : mesh.fragments) {
        if (boundsOf(fragment->vertices).intersects(bounds)) {
            for (const Triangle& corners : trianglesOf(*fragment)) {
                if (faces.contains(corners)) {
                    found.insert(corners);
                }
            }
        }
    }
    return found;
}

FaceSet flatPatch(const plb::MeshBody& mesh, const Triangle& seed, std::size_t mostInPlane) {
    const Vec3 normal = frontNormal(seed).normalized();
    const auto isInPlane = [&](const Vec3& point) {
        return std::abs(normal.dot(point - seed[0])) < 0.01F + 1e-4F * (point - seed[0]).cwiseAbs().maxCoeff();
    };
    FaceSet patch;
    patch.insert(seed);
    std::vector<Triangle> flat;
    for (const auto& fragment : mesh.fragments) {
        const auto touches = [&](const plb::Vertex& vertex) { return isInPlane(vertex.position); };
        if (!fragment->isNearestLod() || std::none_of(fragment->vertices.begin(), fragment->vertices.end(), touches)) {
            continue;
        }
        for (const Triangle& corners : trianglesOf(*fragment)) {
            if (std::all_of(corners.begin(), corners.end(), isInPlane) && frontNormal(corners).dot(normal) > 0) {
                flat.push_back(corners);
            }
        }
        if (flat.size() > mostInPlane) {
            return patch;
        }
    }
    const auto neighbours = neighboursByEdge(flat);
    for (std::vector open{seed}; !open.empty();) {
        const Triangle corners = open.back();
        open.pop_back();
        for (u32 edge = 0; edge < 3; ++edge) {
            const auto found = neighbours.find(edgeOf(corners, edge));
            if (found != neighbours.end() && !patch.contains(flat[found->second])) {
                patch.insert(open.emplace_back(flat[found->second]));
            }
        }
    }
    return patch;
}

std::vector<u32> outlineOf(const std::vector<Triangle>& triangles) {
    const auto neighbours = neighboursByEdge(triangles);
    std::vector<u32> outline;
    for (u32 corner = 0; corner < 3 * triangles.size(); ++corner) {
        if (!neighbours.contains(edgeOf(triangles[corner / 3], corner))) {
            outline.push_back(corner);
        }
    }
    return outline;
}

} // namespace psy
