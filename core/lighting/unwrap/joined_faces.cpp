#include "core/lighting/unwrap/joined_faces.h"

#include <meshoptimizer.h>

#include <numeric>

namespace psy {
namespace {

struct LeavingEdge {
    u32 to, third, corner;
    auto operator<=>(const LeavingEdge&) const = default;
};

/// The edges that leave each point, in order.
struct LeavingEdges {
    explicit LeavingEdges(const JoinedFaces& faces) : starts(faces.positions.size() + 2), edges(faces.points.size()) {
        for (const u32 point : faces.points) {
            ++starts[point + 2];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (u32 corner = 0; corner < edges.size(); ++corner) {
            const u32 next = JoinedFaces::nextCorner(corner);
            edges[starts[faces.points[corner] + 1]++] = {faces.points[next],
                                                         faces.points[JoinedFaces::nextCorner(next)], corner};
        }
        for (std::size_t point = 0; point < faces.positions.size(); ++point) {
            std::sort(edges.begin() + starts[point], edges.begin() + starts[point + 1]);
        }
    }
    std::span<const LeavingEdge> from(u32 point) const {
        return {edges.data() + starts[point], edges.data() + starts[point + 1]};
    }

    std::vector<u32> starts;
    std::vector<LeavingEdge> edges;
};

/// Of the faces that meet at an edge, the one that goes on most nearly straight.
u32 straightestBeyond(const JoinedFaces& faces, const LeavingEdges& leaving, u32 corner) {
    constexpr int mostTried = 8;
    const u32 start = faces.points[corner];
    const auto back = leaving.from(faces.points[JoinedFaces::nextCorner(corner)]);
    auto edge = std::ranges::lower_bound(back, start, {}, &LeavingEdge::to);
    u32 best = JoinedFaces::none;
    float bestCosine = -2;
    for (int tried = 0; tried < mostTried && edge != back.end() && edge->to == start; ++tried, ++edge) {
        const u32 face = edge->corner / 3;
        const float cosine = faces.normals[face].dot(faces.normals[corner / 3]);
        if (faces.originals[face] == face && cosine > bestCosine) {
            bestCosine = cosine;
            best = edge->corner;
        }
    }
    return best;
}

} // namespace

JoinedFaces::JoinedFaces(std::span<const Geometry> parts, const Mat3& toTexels) {
    const bool hasSecondUvs = std::ranges::all_of(parts, [](const Geometry& part) { return part.uvSets.size() > 1; });
    std::vector<Vec3> unjoined;
    for (const Geometry& part : parts) {
        for (const u32 index : part.indices) {
            vertices.push_back(static_cast<u32>(unjoined.size()) + index);
        }
        for (const Vec3& position : part.positions) {
            unjoined.emplace_back(position + Vec3::Zero()); // This makes -0 into 0.
        }
        shadingNormals.insert(shadingNormals.end(), part.normals.begin(), part.normals.end());
        if (hasSecondUvs) {
            secondUvs.insert(secondUvs.end(), part.uvSets[1].begin(), part.uvSets[1].end());
        }
    }
    std::vector<u32> pointOfVertex(unjoined.size());
    positions.resize(meshopt_generateVertexRemap(pointOfVertex.data(), nullptr, unjoined.size(), unjoined.data(),
                                                 unjoined.size(), sizeof(Vec3)));
    for (std::size_t vertex = 0; vertex < unjoined.size(); ++vertex) {
        positions[pointOfVertex[vertex]] = toTexels * unjoined[vertex];
    }
    points.resize(vertices.size());
    std::ranges::transform(vertices, points.begin(), [&](u32 vertex) { return pointOfVertex[vertex]; });

    for (u32 corner = 0; corner < points.size(); corner += 3) {
        const Triangle corners{positionAt(corner), positionAt(corner + 1), positionAt(corner + 2)};
        const Vec3 normal = frontNormal(corners);
        const float span = (corners[1] - corners[0]).squaredNorm() + (corners[2] - corners[0]).squaredNorm();
        areas.push_back(normal.norm() / 2);
        normals.emplace_back(areas.back() > 1e-6F * span + 1e-12F ? Vec3(normal / (2 * areas.back())) : Vec3::Zero());
    }

    const LeavingEdges leaving(*this);
    originals.resize(count());
    std::iota(originals.begin(), originals.end(), 0);
    for (u32 point = 0; point < positions.size(); ++point) {
        const auto edges = leaving.from(point);
        for (std::size_t at = 1; at < edges.size(); ++at) {
            if (edges[at].to == edges[at - 1].to && edges[at].third == edges[at - 1].third) {
                originals[edges[at].corner / 3] = originals[edges[at - 1].corner / 3];
            }
        }
    }
    beyond.resize(points.size());
    for (u32 corner = 0; corner < points.size(); ++corner) {
        beyond[corner] = originals[corner / 3] == corner / 3 ? straightestBeyond(*this, leaving, corner) : none;
    }
}

bool JoinedFaces::isCrease(u32 corner) const {
    const auto differ = [&](u32 a, u32 b) {
        return shadingNormals[vertices[a]].dot(shadingNormals[vertices[b]]) < 0.98F;
    };
    return differ(corner, nextCorner(beyond[corner])) && differ(nextCorner(corner), beyond[corner]);
}

} // namespace psy
