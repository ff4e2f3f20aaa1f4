#include "core/octree/collision_builder.h"

#include "core/geometry/fragments.h"
#include "core/geometry/vertex_picker.h"
#include "core/octree/join.h"

#include <meshoptimizer.h>

#include <cmath>

namespace psy {
namespace {

double crossLength(const Triangle& corners) {
    const Eigen::Vector3d base = corners[0].cast<double>();
    return (corners[2].cast<double>() - base).cross(corners[1].cast<double>() - base).norm();
}

using FaceRun = std::span<const CollisionSoup::Face>;

/// A real tree needs room to list each polygon about four times, or it comes out coarse.
std::size_t mostPolygonsInPiece(const Conventions& conventions, const OctreeSettings& settings) {
    if (conventions.singleCellOnly || settings.singleCell) {
        return conventions.countByteTied ? 0xFF : plb::Octree::maxLeafSize;
    }
    return (conventions.countByteTied ? 0xFFFF : plb::Octree::maxPrimitives) / 4;
}

/// The sort is stable, which is what makes a second build change nothing.
void sortAlongSpaceCurve(CollisionSoup& soup) {
    std::vector<Vec3> centres;
    centres.reserve(soup.faces.size());
    for (const CollisionSoup::Face& face : soup.faces) {
        const auto [a, b, c] = soup.triangle(face);
        centres.emplace_back(a + b + c);
    }
    std::vector<u32> places(centres.size());
    meshopt_spatialSortRemap(places.data(), centres.front().data(), centres.size(), sizeof(Vec3));
    std::vector<CollisionSoup::Face> sorted(soup.faces.size());
    for (std::size_t face = 0; face < sorted.size(); ++face) {
        sorted[places[face]] = soup.faces[face];
    }
    soup.faces.swap(sorted);
}

std::vector<FaceRun> fullRuns(const CollisionSoup& soup, std::size_t mostPolygons) {
    std::vector<FaceRun> runs;
    VertexPicker picker(soup.vertices.size());
    const FaceRun faces(soup.faces);
    std::size_t start = 0;
    for (std::size_t at = 0; at < faces.size(); ++at) {
        const auto& corners = faces[at].vertices;
        const auto added =
            std::count_if(corners.begin(), corners.end(), [&](u32 vertex) { return !picker.has(vertex); });
        if (at - start == mostPolygons || picker.picked().size() + added > plb::maxVertices) {
            runs.push_back(faces.subspan(start, at - start));
            start = at;
            picker.restart();
        }
        for (const u32 vertex : corners) {
            picker.pick(vertex);
        }
    }
    runs.push_back(faces.subspan(start));
    return runs;
}

void buildRun(const CollisionSoup& soup, FaceRun faces, const Conventions& conventions, const OctreeSettings& settings,
              const Progress& progress, std::vector<Shared<plb::Collision>>& pieces) {
    if (plb::Collision collision = collisionOfFaces(soup.vertices, faces, conventions.noNavigation);
        refreshCollision(collision, conventions, settings, progress)) {
        pieces.emplace_back(std::move(collision));
    } else {
        buildRun(soup, faces.first(faces.size() / 2), conventions, settings, progress, pieces);
        buildRun(soup, faces.subspan(faces.size() / 2), conventions, settings, progress, pieces);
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

std::vector<Shared<plb::Collision>> buildCollisions(CollisionSoup soup, const Conventions& conventions,
                                                    const OctreeSettings& settings, const Progress& progress) {
    weldSoup(soup);
    if (soup.faces.empty()) {
        return {};
    }
    const std::size_t mostPolygons = mostPolygonsInPiece(conventions, settings);
    if (soup.faces.size() > mostPolygons ||
        (soup.vertices.size() > plb::maxVertices && fullRuns(soup, mostPolygons).size() > 1)) {
        sortAlongSpaceCurve(soup);
    }
    const std::vector<FaceRun> runs = fullRuns(soup, mostPolygons);
    std::vector<std::vector<Shared<plb::Collision>>> built(runs.size());
    parallelFor(
        runs.size(),
        [&](std::size_t run) { buildRun(soup, runs[run], conventions, settings, progress.silent(), built[run]); },
        progress);
    std::vector<Shared<plb::Collision>> pieces;
    for (auto& some : built) {
        std::move(some.begin(), some.end(), std::back_inserter(pieces));
    }
    return pieces;
}

bool refreshCollision(plb::Collision& collision, const Conventions& conventions, const OctreeSettings& settings,
                      const Progress& progress) {
    auto tree = buildOctree(collision, conventions, settings, progress);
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
