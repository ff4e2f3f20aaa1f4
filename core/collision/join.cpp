#include "core/collision/join.h"

#include "core/geometry/vertex_picker.h"

#include <meshoptimizer.h>

namespace psy {
namespace {

using FaceRun = std::span<const CollisionSoup::Face>;

Triangle cornersOfFace(const CollisionSoup& soup, const CollisionSoup::Face& face) {
    return {soup.vertices[face.vertices[0]], soup.vertices[face.vertices[1]], soup.vertices[face.vertices[2]]};
}

/// A real tree needs room to list each polygon about four times, or it comes out coarse.
std::size_t mostPolygonsInPiece(const Conventions& conventions, const OctreeSettings& settings) {
    if (conventions.singleCellOnly || settings.singleCell) {
        return conventions.countByteTied ? 0xFF : plb::Octree::maxLeafSize;
    }
    return (conventions.countByteTied ? 0xFFFF : plb::Octree::maxPrimitives) / 4;
}

/// The sort is stable, which is what makes a second join change nothing.
void sortAlongSpaceCurve(CollisionSoup& soup) {
    std::vector<Vec3> centres;
    centres.reserve(soup.faces.size());
    for (const CollisionSoup::Face& face : soup.faces) {
        const auto [a, b, c] = cornersOfFace(soup, face);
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
              std::vector<Shared<plb::Collision>>& pieces) {
    if (plb::Collision collision = collisionOfFaces(soup.vertices, faces, conventions.noNavigation);
        refreshCollision(collision, conventions, settings)) {
        pieces.emplace_back(std::move(collision));
    } else {
        buildRun(soup, faces.first(faces.size() / 2), conventions, settings, pieces);
        buildRun(soup, faces.subspan(faces.size() / 2), conventions, settings, pieces);
    }
}

} // namespace

plb::Collision collisionOfFaces(std::span<const Vec3> vertices, std::span<const CollisionSoup::Face> faces,
                                u32 noNavigation) {
    plb::Collision collision;
    VertexPicker picker(vertices.size());
    const auto pick = [&](u32 vertex) { return static_cast<u16>(picker.pick(vertex)); };
    collision.polygons.reserve(faces.size());
    for (const auto& [corners, surface] : faces) {
        collision.polygons.push_back(
            {surface, {pick(corners[0]), pick(corners[1]), pick(corners[2])}, 0, 0, noNavigation});
    }
    collision.vertices.resize(picker.picked().size());
    std::transform(picker.picked().begin(), picker.picked().end(), collision.vertices.begin(),
                   [&](u32 vertex) { return vertices[vertex]; });
    return collision;
}

void weldSoup(CollisionSoup& soup) {
    std::erase_if(soup.faces, [&](const CollisionSoup::Face& face) { return !hasArea(cornersOfFace(soup, face)); });
    for (Vec3& vertex : soup.vertices) {
        vertex.array() += 0.0F; // Turns -0 into 0, since welding compares bytes.
    }
    const std::size_t count = soup.vertices.size();
    std::vector<u32> remap(count);
    const std::size_t distinct =
        meshopt_generateVertexRemap(remap.data(), nullptr, count, soup.vertices.data(), count, sizeof(Vec3));
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        soup.vertices[remap[vertex]] = soup.vertices[vertex];
    }
    soup.vertices.resize(distinct);
    for (CollisionSoup::Face& face : soup.faces) {
        face.vertices = {remap[face.vertices[0]], remap[face.vertices[1]], remap[face.vertices[2]]};
    }
}

std::vector<Shared<plb::Collision>> joinCollision(CollisionSoup soup, const Conventions& conventions,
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
        runs.size(), [&](std::size_t run) { buildRun(soup, runs[run], conventions, settings, built[run]); }, progress);
    std::vector<Shared<plb::Collision>> pieces;
    for (auto& some : built) {
        std::move(some.begin(), some.end(), std::back_inserter(pieces));
    }
    return pieces;
}

} // namespace psy
