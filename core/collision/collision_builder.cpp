#include "core/collision/collision_builder.h"

#include "core/geometry/fragments.h"
#include "core/geometry/partition.h"
#include "core/geometry/vertex_picker.h"

#include <meshoptimizer.h>

#include <cmath>
#include <numeric>

namespace psy {
namespace {

double crossLength(const Triangle& corners) {
    const Eigen::Vector3d base = corners[0].cast<double>();
    return (corners[2].cast<double>() - base).cross(corners[1].cast<double>() - base).norm();
}

struct WeldedSoup {
    std::vector<Vec3> vertices;
    std::vector<u32> indices;
    std::vector<u32> surfaces;
};

WeldedSoup welded(const CollisionSoup& soup) {
    WeldedSoup result;
    std::vector<Vec3> positions = soup.vertices;
    for (Vec3& position : positions) {
        position.array() += 0.0F; // Turns -0 into 0, since welding compares bytes.
    }
    std::vector<u32> remap(positions.size());
    result.vertices.resize(meshopt_generateVertexRemap(remap.data(), nullptr, positions.size(), positions.data(),
                                                       positions.size(), sizeof(Vec3)));
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
        result.vertices[remap[vertex]] = positions[vertex];
    }
    result.indices.reserve(3 * soup.faces.size());
    result.surfaces.reserve(soup.faces.size());
    for (const auto& [corners, surface] : soup.faces) {
        if (hasArea({positions[corners[0]], positions[corners[1]], positions[corners[2]]})) {
            for (const u32 corner : corners) {
                result.indices.push_back(remap[corner]);
            }
            result.surfaces.push_back(surface);
        }
    }
    return result;
}

/// Adds one collision for the faces, or several if one tree cannot hold them.
void buildPieces(const WeldedSoup& soup, std::span<const u32> faces, const Conventions& conventions,
                 const OctreeSettings& settings, std::vector<Shared<plb::Collision>>& pieces,
                 const Progress& progress) {
    progress.report(0);
    plb::Collision collision;
    VertexPicker picker(soup.vertices.size());
    const auto corner = [&](u32 index) { return static_cast<u16>(picker.pick(soup.indices[index])); };
    collision.polygons.reserve(faces.size());
    for (const u32 face : faces) {
        collision.polygons.push_back({soup.surfaces[face],
                                      {corner(3 * face), corner(3 * face + 1), corner(3 * face + 2)},
                                      0,
                                      0,
                                      conventions.noNavigation});
    }
    collision.vertices.reserve(picker.picked().size());
    for (const u32 vertex : picker.picked()) {
        collision.vertices.push_back(soup.vertices[vertex]);
    }
    if (refreshCollision(collision, conventions, settings)) {
        pieces.emplace_back(std::move(collision));
        return;
    }
    for (const auto& half : halveFaces(soup.vertices, soup.indices, faces)) {
        buildPieces(soup, half, conventions, settings, pieces, progress);
    }
}

} // namespace

void CollisionSoup::add(const plb::Fragment& fragment, u32 surface) {
    const auto base = static_cast<u32>(vertices.size());
    vertices.resize(base + fragment.vertices.size());
    std::transform(fragment.vertices.begin(), fragment.vertices.end(), vertices.begin() + base,
                   [](const plb::Vertex& vertex) { return vertex.position; });
    forEachTriangle(fragment, [&](u32 a, u32 b, u32 c) { faces.push_back({{base + a, base + b, base + c}, surface}); });
}

void CollisionSoup::add(const plb::Collision& collision, const Affine& transform) {
    const auto base = static_cast<u32>(vertices.size());
    for (const Vec3& vertex : collision.vertices) {
        vertices.push_back(transform * vertex);
    }
    const int swap = transform.linear().determinant() < 0 ? 1 : 0;
    for (const plb::Polygon& polygon : collision.polygons) {
        if (collision.hasValidIndices(polygon)) {
            const auto& corners = polygon.vertices;
            faces.push_back({{base + corners[0], base + corners[1 + swap], base + corners[2 - swap]}, polygon.surface});
        }
    }
}

CollisionSoup drawnSoup(const plb::MeshBody& mesh) {
    CollisionSoup soup;
    for (const auto& fragment : mesh.fragments) {
        if (fragment->isNearestLod()) {
            soup.add(*fragment);
        }
    }
    return soup;
}

float planeFactor(const Triangle& corners) {
    const double length = crossLength(corners);
    return length > 1e-30 ? static_cast<float>(1 / length) : 0;
}

bool hasArea(const Triangle& corners) {
    // A sliver thinner than a millionth of its length has no normal that floats can give.
    const double longestSquared =
        std::max({(corners[1] - corners[0]).squaredNorm(), (corners[2] - corners[1]).squaredNorm(),
                  (corners[0] - corners[2]).squaredNorm()});
    return crossLength(corners) > std::max(1e-6 * longestSquared, 1e-12);
}

std::vector<Shared<plb::Collision>> buildCollisions(const CollisionSoup& soup, const Conventions& conventions,
                                                    const OctreeSettings& settings, const Progress& progress) {
    const WeldedSoup clean = welded(soup);
    if (clean.indices.empty()) {
        return {};
    }
    const auto groups = partitionFaces(clean.vertices, clean.indices, plb::maxVertices);
    std::vector<std::vector<Shared<plb::Collision>>> built(groups.size());
    parallelFor(
        groups.size(),
        [&](std::size_t group) {
            buildPieces(clean, groups[group], conventions, settings, built[group], progress.silent());
        },
        progress);
    std::vector<Shared<plb::Collision>> pieces;
    for (const auto& some : built) {
        pieces.insert(pieces.end(), some.begin(), some.end());
    }
    return pieces;
}

bool refreshCollision(plb::Collision& collision, const Conventions& conventions, const OctreeSettings& settings) {
    auto tree = buildOctree(collision, conventions, settings);
    if (!tree) {
        return false;
    }
    collision.octree = std::move(*tree);
    collision.bounds = plb::storedBox(boundsOf(collision.vertices));
    for (plb::Polygon& polygon : collision.polygons) {
        if (collision.hasValidIndices(polygon)) {
            polygon.factor = planeFactor(collision.triangle(polygon));
        }
    }
    return true;
}

void transformCollision(plb::Collision& collision, const Affine& transform) {
    for (Vec3& vertex : collision.vertices) {
        vertex = transform * vertex;
    }
    if (transform.linear().determinant() < 0) {
        for (plb::Polygon& polygon : collision.polygons) {
            std::swap(polygon.vertices[1], polygon.vertices[2]);
        }
    }
}

} // namespace psy
