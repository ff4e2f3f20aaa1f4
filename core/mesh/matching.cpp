#include "core/mesh/matching.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <functional>

namespace psy {
namespace {

/// Values that are alike have the same bytes in these forms.
Vec3 standardPoint(const Vec3& point) {
    return point.array() + 0.0F;
}

Triangle standardTriangle(Triangle corners) {
    std::transform(corners.begin(), corners.end(), corners.begin(), standardPoint);
    const auto isBefore = [](const Vec3& a, const Vec3& b) {
        return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
    };
    std::rotate(corners.begin(), std::min_element(corners.begin(), corners.end(), isBefore), corners.end());
    return corners;
}

EdgeId standardLine(const EdgeId& edge) {
    return std::minmax(edge.first, edge.second);
}

/// Numbers the values of both lists in turn.
template <class T, class Standard>
std::vector<u32> numberAlike(Standard standard, std::span<const T> first, std::span<const T> second = {}) {
    std::vector<T> values(first.size() + second.size());
    std::transform(second.begin(), second.end(), std::transform(first.begin(), first.end(), values.begin(), standard),
                   standard);
    std::vector<u32> numbers(values.size());
    meshopt_generateVertexRemap(numbers.data(), nullptr, values.size(), values.data(), values.size(), sizeof(T));
    return numbers;
}

template <class T, class Standard>
std::vector<u32> matchAlike(Standard standard, std::span<const T> values, std::span<const T> among) {
    const std::vector<u32> numbers = numberAlike(standard, among, values);
    std::vector<u32> places(numbers.size(), plb::noIndex), matches(values.size());
    for (u32 at = 0; at < among.size(); ++at) {
        places[numbers[at]] = at;
    }
    for (std::size_t at = 0; at < matches.size(); ++at) {
        matches[at] = places[numbers[among.size() + at]];
    }
    return matches;
}

} // namespace

std::vector<u32> numberPoints(std::span<const Vec3> points) {
    return numberAlike(standardPoint, points);
}

std::vector<u32> numberPairs(std::span<const std::pair<u32, u32>> pairs) {
    return numberAlike(std::identity(), pairs);
}

std::vector<u32> matchPoints(std::span<const Vec3> points, std::span<const Vec3> among) {
    return matchAlike(standardPoint, points, among);
}

std::vector<u32> matchTriangles(std::span<const Triangle> triangles, std::span<const Triangle> among) {
    return matchAlike(standardTriangle, triangles, among);
}

std::vector<u32> oppositeEdges(std::span<const EdgeId> edges) {
    const std::vector<u32> numbers = numberAlike(standardLine, edges);
    // For each line, a stack of the edges that still wait for a partner. They all run the same way.
    std::vector<u32> waiting(edges.size(), plb::noIndex), below(edges.size()), opposites(edges.size(), plb::noIndex);
    for (u32 edge = 0; edge < edges.size(); ++edge) {
        u32& top = waiting[numbers[edge]];
        if (top != plb::noIndex && edges[top] != edges[edge]) {
            opposites[edge] = top;
            opposites[top] = edge;
            top = below[top];
        } else {
            below[edge] = std::exchange(top, edge);
        }
    }
    return opposites;
}

} // namespace psy
