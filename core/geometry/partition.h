#pragma once

#include "core/base/math.h"

#include <functional>
#include <span>
#include <vector>

namespace psy {

/// Splits faces into groups that lie close together and use at most `maxVertices` vertices each. Faces keep their
/// order within a group.
std::vector<std::vector<u32>> partitionFaces(std::span<const Vec3> positions, std::span<const u32> indices,
                                             std::size_t maxVertices);

/// Splits two or more faces into two groups, across the longest side of the box around them.
std::array<std::vector<u32>, 2> halveFaces(std::span<const Vec3> positions, std::span<const u32> indices,
                                           std::span<const u32> faces);

} // namespace psy
