#pragma once

#include "core/mesh/poly_mesh.h"

/// Finding which of many things are exactly alike, in time proportional to their number. 0 and -0 are alike.
namespace psy {

/// Gives those that are alike the same number, counting from 0 in the order of first sight.
std::vector<u32> numberPoints(std::span<const Vec3> points);
std::vector<u32> numberPairs(std::span<const std::pair<u32, u32>> pairs);

/// For each, the place in `among` of its like, or noIndex. A triangle may start at any of its corners.
std::vector<u32> matchPoints(std::span<const Vec3> points, std::span<const Vec3> among);
std::vector<u32> matchTriangles(std::span<const Triangle> triangles, std::span<const Triangle> among);

/// For each edge, the place of one that runs back along it, or noIndex. No edge is paired with two.
std::vector<u32> oppositeEdges(std::span<const EdgeId> edges);

} // namespace psy
