#include "core/mesh/editing/falloff.h"

#include "core/mesh/editing/point_tree.h"

#include <queue>

namespace psy {
namespace {

float weightAt(float distance, const Falloff& falloff) {
    const float near = 1 - distance / falloff.radius;
    switch (falloff.curve) {
    case Falloff::Curve::Smooth:
        return near * near * (3 - 2 * near);
    case Falloff::Curve::Sharp:
        return near * near;
    case Falloff::Curve::Round:
        return std::sqrt(near * (2 - near));
    case Falloff::Curve::Linear:
        break;
    }
    return near;
}

std::vector<WeightedVertex> weightsAlongEdges(const Topology& topology, std::span<const VertexId> chosen,
                                              const Falloff& falloff) {
    using Reach = std::pair<float, VertexId>;
    std::priority_queue<Reach, std::vector<Reach>, std::greater<>> open;
    std::vector<float> distances(topology.mesh().positions->size(), falloff.radius);
    const auto reach = [&](VertexId vertex, float distance) {
        if (distance < distances[vertex]) {
            open.emplace(distances[vertex] = distance, vertex);
        }
    };
    for (const VertexId vertex : chosen) {
        reach(vertex, 0);
    }
    while (!open.empty()) {
        const auto [distance, vertex] = open.top();
        open.pop();
        for (const u32 corner : distance == distances[vertex] ? topology.cornersAt(vertex) : std::span<const u32>()) {
            // Across a quadrilateral too, or the reach would be a diamond.
            for (const u32 near :
                 {topology.next(corner), topology.next(topology.next(corner)), topology.previous(corner)}) {
                const VertexId other = topology.vertexOf(near);
                const Vec3 step = topology.position(other) - topology.position(vertex);
                reach(other, distance + step.cwiseProduct(falloff.scale).norm());
            }
        }
    }
    std::vector<WeightedVertex> weights;
    for (VertexId vertex = 0; vertex < distances.size(); ++vertex) {
        if (distances[vertex] < falloff.radius) {
            weights.push_back({vertex, weightAt(distances[vertex], falloff)});
        }
    }
    return weights;
}

} // namespace

std::vector<WeightedVertex> falloffWeightsAround(std::span<const Vec3> vertices, std::span<const Vec3> chosen,
                                                 const Falloff& falloff) {
    std::vector<Vec3> scaled(chosen.size());
    std::transform(chosen.begin(), chosen.end(), scaled.begin(),
                   [&](const Vec3& point) { return Vec3(point.cwiseProduct(falloff.scale)); });
    const PointTree tree(scaled);
    std::vector<WeightedVertex> weights;
    for (VertexId vertex = 0; vertex < vertices.size(); ++vertex) {
        const auto nearest = tree.nearest(vertices[vertex].cwiseProduct(falloff.scale), falloff.radius);
        if (nearest && nearest->second < falloff.radius) {
            weights.push_back({vertex, weightAt(nearest->second, falloff)});
        }
    }
    return weights;
}

std::vector<WeightedVertex> falloffWeights(const Topology& topology, std::span<const VertexId> chosen,
                                           const Falloff& falloff) {
    std::vector<VertexId> vertices = sortedSet(std::vector(chosen.begin(), chosen.end()));
    std::erase_if(vertices, [&](VertexId vertex) { return !topology.hasVertex(vertex); });
    std::vector<WeightedVertex> weights;
    if (!(falloff.radius > 0)) {
        for (const VertexId vertex : vertices) {
            weights.push_back({vertex, 1});
        }
    } else if (falloff.connectedOnly) {
        weights = weightsAlongEdges(topology, vertices, falloff);
    } else {
        weights = falloffWeightsAround(*topology.mesh().positions, positionsOf(topology.mesh(), vertices), falloff);
        std::erase_if(weights, [&](const WeightedVertex& each) { return !topology.hasVertex(each.vertex); });
    }
    return weights;
}

} // namespace psy
