#include "core/mesh/cutting/folds.h"

#include <algorithm>

namespace psy::csg {
namespace {

/// The edges that are joined to one of them.
std::vector<Edge> islandOf(const Outline& outline, const Edge& seed) {
    std::vector<u32> points;
    for (const Edge& edge : outline.edges) {
        points.insert(points.end(), {edge.from, edge.to});
    }
    std::ranges::sort(points);
    const auto placeOf = [&](u32 point) {
        return static_cast<u32>(std::ranges::lower_bound(points, point) - points.begin());
    };
    Merges islands(points.size());
    for (const Edge& edge : outline.edges) {
        islands.merge(placeOf(edge.from), placeOf(edge.to));
    }
    std::vector<Edge> island;
    std::ranges::copy_if(outline.edges, std::back_inserter(island),
                         [&](const Edge& edge) { return islands[placeOf(edge.from)] == islands[placeOf(seed.from)]; });
    return island;
}

double areaAbout(const Vec3d& normal, std::span<const Edge> edges, std::span<const Vec3> points) {
    const auto at = [&](u32 point) -> Vec3d { return points[point].cast<double>(); };
    double sum = 0;
    for (const Edge& edge : edges) {
        sum += edge.weight * areaNormal({at(edges[0].from), at(edge.from), at(edge.to)}).dot(normal);
    }
    return sum / 2;
}

} // namespace

void flattenFolds(Outline& base, Outline& flap, std::span<const Vec3> points, double distance) {
    if (base.normal.dot(flap.normal) > 0) {
        return;
    }
    const auto isHinge = [&](const Edge& edge) {
        const auto found = std::ranges::lower_bound(base.edges, edge.key(), {}, &Edge::key);
        return found != base.edges.end() && found->key() == edge.key() && found->weight == -edge.weight;
    };
    std::vector<Edge> hinges;
    std::ranges::copy_if(flap.edges, std::back_inserter(hinges), isHinge);
    while (!hinges.empty()) {
        const Edge hinge = hinges.back();
        const std::vector<Edge> island = islandOf(flap, hinge);
        std::erase_if(hinges,
                      [&](const Edge& edge) { return std::ranges::binary_search(island, edge.key(), {}, &Edge::key); });
        const auto liesOnBase = [&](const Edge& edge) {
            const Vec3 step = points[edge.weight > 0 ? edge.from : edge.to] - points[hinge.from];
            return std::abs(base.normal.dot(step.cast<double>())) < distance;
        };
        const double area = areaAbout(flap.normal, island, points);
        if (area > 0 && std::ranges::all_of(island, liesOnBase) &&
            area < 1.01 * areaAbout(base.normal, base.edges, points)) {
            for (const Edge& edge : island) {
                base.add(edge.from, edge.to, edge.weight);
                flap.add(edge.from, edge.to, -edge.weight);
            }
            base.sum();
            flap.sum();
            base.isTidy = false;
        }
    }
}

} // namespace psy::csg
