#include "core/mesh/face_queries.h"

#include "core/geometry/fragments.h"
#include "core/geometry/ray_scene.h"
#include "core/mesh/matching.h"

#include <algorithm>
#include <numeric>

namespace psy {
namespace {

/// Calls `visit` with the index of each face in the wanted slots.
void forEachFaceIn(const PolyMesh& mesh, const SlotFilter& isWanted, const auto& visit) {
    std::vector<u8> wanted(mesh.wedges.size());
    for (u32 slot = 0; slot < wanted.size(); ++slot) {
        wanted[slot] = isWanted(slot) ? 1 : 0;
    }
    const u32 count = std::count(wanted.begin(), wanted.end(), 1) > 0 ? mesh.faceCount() : 0;
    for (u32 index = 0; index < count; ++index) {
        if (wanted[mesh[index].slot]) {
            visit(index);
        }
    }
}

} // namespace

FaceTriangles trianglesNamed(const PolyMesh& mesh, std::span<const FaceId> ids) {
    FaceTriangles named;
    for (const FaceId id : ids) {
        const auto face = std::partition_point(mesh.faces->begin(), mesh.faces->end(),
                                               [&](const Face& each) { return each.idAfter() <= id; });
        const auto index = static_cast<u32>(face - mesh.faces->begin());
        if (index == mesh.faceCount() || face->id > id) {
            continue;
        }
        if (face->id < id) {
            named.push_back({index, id - face->triangleId(0)});
        }
        for (u32 triangle = 0; face->id == id && triangle < face->triangleCount(); ++triangle) {
            named.push_back({index, triangle});
        }
    }
    std::sort(named.begin(), named.end());
    named.erase(std::unique(named.begin(), named.end()), named.end());
    return named;
}

FaceIds idsOf(const PolyMesh& mesh, const FaceTriangles& triangles) {
    FaceIds ids;
    for (std::size_t at = 0; at < triangles.size();) {
        const Face& face = mesh[triangles[at].face];
        const std::size_t last = at + face.triangleCount() - 1;
        const bool isWhole = last < triangles.size() && triangles[last].face == triangles[at].face;
        ids.push_back(isWhole ? face.id : face.triangleId(triangles[at].triangle));
        at = (isWhole ? last : at) + 1;
    }
    return ids;
}

FaceTriangles trianglesIn(const PolyMesh& mesh, const SlotFilter& isWanted) {
    FaceTriangles all;
    forEachFaceIn(mesh, isWanted, [&](u32 face) {
        for (u32 triangle = 0; triangle < mesh[face].triangleCount(); ++triangle) {
            all.push_back({face, triangle});
        }
    });
    return all;
}

std::vector<Triangle> placesOf(const PolyMesh& mesh, const FaceTriangles& triangles) {
    std::vector<Triangle> places;
    places.reserve(triangles.size());
    for (const auto& [face, triangle] : triangles) {
        places.push_back(mesh.triangle(mesh[face], triangle));
    }
    return places;
}

std::vector<Triangle> placesOf(const CollisionSoup& soup) {
    std::vector<Triangle> places(soup.faces.size());
    std::transform(soup.faces.begin(), soup.faces.end(), places.begin(),
                   [&](const CollisionSoup::Face& face) { return soup.triangle(face); });
    return places;
}

std::vector<Vec3> positionsOf(const PolyMesh& mesh, std::span<const VertexId> vertices) {
    std::vector<Vec3> positions(vertices.size());
    std::transform(vertices.begin(), vertices.end(), positions.begin(),
                   [&](VertexId vertex) { return (*mesh.positions)[vertex]; });
    return positions;
}

std::vector<Vec3> cornerPositions(const PolyMesh& mesh, std::span<const FaceId> ids) {
    return positionsOf(mesh, verticesOf(mesh, trianglesNamed(mesh, ids)));
}

FaceIndices facesOf(const FaceTriangles& triangles) {
    FaceIndices faces;
    for (const FaceTriangle& each : triangles) {
        if (faces.empty() || faces.back() != each.face) {
            faces.push_back(each.face);
        }
    }
    return faces;
}

std::map<u32, FaceIndices> facesBySlot(const PolyMesh& mesh, const FaceIndices& faces) {
    std::map<u32, FaceIndices> groups;
    for (const u32 index : faces) {
        groups[mesh[index].slot].push_back(index);
    }
    return groups;
}

std::vector<VertexId> verticesOf(const PolyMesh& mesh, const FaceTriangles& triangles) {
    std::vector<u8> isUsed(mesh.positions->size());
    for (const auto& [face, triangle] : triangles) {
        for (const Corner& corner : mesh.triangleCorners(mesh[face], triangle)) {
            isUsed[corner.vertex] = 1;
        }
    }
    std::vector<VertexId> vertices;
    for (VertexId vertex = 0; vertex < isUsed.size(); ++vertex) {
        if (isUsed[vertex]) {
            vertices.push_back(vertex);
        }
    }
    return vertices;
}

std::vector<EdgeId> outlineOf(const PolyMesh& mesh, const FaceTriangles& triangles) {
    std::vector<EdgeId> edges, outline;
    for (const auto& [face, triangle] : triangles) {
        const auto [a, b, c] = mesh.triangleCorners(mesh[face], triangle);
        edges.insert(edges.end(), {{a.vertex, b.vertex}, {b.vertex, c.vertex}, {c.vertex, a.vertex}});
    }
    const std::vector<u32> opposites = oppositeEdges(edges);
    for (std::size_t at = 0; at < edges.size(); ++at) {
        if (opposites[at] == plb::noIndex) {
            outline.push_back(edges[at]);
        }
    }
    return outline;
}

std::optional<FaceTriangle> findTriangle(const PolyMesh& mesh, u32 slot, const Triangle& corners) {
    for (u32 index = 0; index < mesh.faceCount(); ++index) {
        for (u32 triangle = 0; mesh[index].slot == slot && triangle < mesh[index].triangleCount(); ++triangle) {
            const Triangle own = mesh.triangle(mesh[index], triangle);
            const auto first = std::find(own.begin(), own.end(), corners[0]) - own.begin();
            if (first < 3 && own[(first + 1) % 3] == corners[1] && own[(first + 2) % 3] == corners[2]) {
                return FaceTriangle{index, triangle};
            }
        }
    }
    return {};
}

FaceTriangles trianglesLyingOn(const PolyMesh& mesh, const SlotFilter& isWanted, std::span<const Triangle> others) {
    constexpr float gap = 0.5F;
    FaceTriangles near = trianglesIn(mesh, isWanted);
    if (near.empty() || others.empty()) {
        return {};
    }
    const std::span points(others.front().data(), 3 * others.size());
    const Box3 bounds = boundsOf(points);
    const Box3 around(bounds.min().array() - gap, bounds.max().array() + gap);
    const auto centreOf = [](const Triangle& corners) -> Vec3 { return (corners[0] + corners[1] + corners[2]) / 3; };
    std::erase_if(near, [&](const FaceTriangle& each) {
        return !around.contains(centreOf(mesh.triangle(mesh[each.face], each.triangle)));
    });

    std::optional<RayScene> scene;
    const auto liesOn = [&](const Triangle& corners) {
        if (!scene) {
            std::vector<u32> indices(points.size());
            std::iota(indices.begin(), indices.end(), 0);
            scene.emplace(points, indices, RayScene::Use::FewRays);
        }
        const Vec3 normal = frontNormal(corners).normalized();
        return std::all_of(corners.begin(), corners.end(), [&](const Vec3& corner) {
            const Ray ray(0.8F * corner + 0.2F * centreOf(corners) + gap * normal, -normal);
            const auto hit = scene->nearest(ray, 0, 2 * gap);
            return hit && frontNormal(others[hit->face]).normalized().dot(normal) > 0.99F;
        });
    };
    const std::vector<Triangle> places = placesOf(mesh, near);
    const std::vector<u32> twins = matchTriangles(places, others);
    FaceTriangles lying;
    for (std::size_t at = 0; at < near.size(); ++at) {
        if (twins[at] != plb::noIndex || liesOn(places[at])) {
            lying.push_back(near[at]);
        }
    }
    return lying;
}

FaceIds flatPatch(const PolyMesh& mesh, const SlotFilter& isWanted, FaceTriangle seed, std::size_t mostInPlane) {
    const FacePlane plane(mesh.triangle(mesh[seed.face], seed.triangle));
    FaceIndices flat{seed.face};
    forEachFaceIn(mesh, isWanted, [&](u32 index) {
        const auto corners = mesh.cornersOf(mesh[index]);
        if (flat.size() <= mostInPlane && index != seed.face &&
            std::all_of(corners.begin(), corners.end(),
                        [&](const Corner& corner) { return plane.holds(mesh.positionOf(corner)); }) &&
            plane.holds(mesh.triangle(mesh[index], 0))) {
            flat.push_back(index);
        }
    });
    flat.resize(flat.size() > mostInPlane ? 1 : flat.size());

    std::vector<EdgeId> edges;
    std::vector<u32> firstEdges, owners;
    for (u32 at = 0; at < flat.size(); ++at) {
        firstEdges.push_back(static_cast<u32>(edges.size()));
        for (u32 corner = 0; corner < mesh[flat[at]].cornerCount; ++corner) {
            edges.push_back(mesh.edge(mesh[flat[at]], corner));
        }
        owners.resize(edges.size(), at);
    }
    const std::vector<u32> opposites = oppositeEdges(edges);
    std::vector<u8> isReached(flat.size());
    isReached[0] = 1;
    FaceIds patch;
    for (std::vector<u32> open{0}; !open.empty();) {
        const u32 at = open.back();
        open.pop_back();
        patch.push_back(mesh[flat[at]].id);
        for (const u32 opposite : std::span(opposites).subspan(firstEdges[at], mesh[flat[at]].cornerCount)) {
            if (opposite != plb::noIndex && !std::exchange(isReached[owners[opposite]], 1)) {
                open.push_back(owners[opposite]);
            }
        }
    }
    std::sort(patch.begin(), patch.end());
    return patch;
}

} // namespace psy
