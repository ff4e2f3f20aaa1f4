#pragma once

#include "core/octree/octree_view.h"

namespace psy {

/// The largest leaf of each class of sizes, for the histogram and the heat map.
inline constexpr std::array<u32, 9> leafSizeClasses{4, 8, 12, 16, 24, 32, 64, 256, plb::Octree::maxLeafSize};
int leafSizeClass(u32 polygonCount);
/// Such as "≤8".
QString leafSizeClassName(int sizeClass);

struct TreeStats {
    TreeStats(const plb::Collision& collision, const OctreeView& view);

    std::size_t nodes, leaves, primitives, bytes;
    int depth = 0;
    u32 largestLeaf = 0;
    /// How many polygons the leaf lists at the middle of a polygon, on average: what a query there has to test.
    float meanTests = 0;
    std::array<std::size_t, leafSizeClasses.size()> leavesBySize{};
};

} // namespace psy
