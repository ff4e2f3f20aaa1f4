#include "core/octree/tree_stats.h"

#include "core/octree/coverage.h"

namespace psy {

int leafSizeClass(u32 polygonCount) {
    return static_cast<int>(std::lower_bound(leafSizeClasses.begin(), leafSizeClasses.end() - 1, polygonCount) -
                            leafSizeClasses.begin());
}

QString leafSizeClassName(int sizeClass) {
    const bool isLast = sizeClass + 1 == std::ssize(leafSizeClasses);
    return isLast ? QString(">%1").arg(leafSizeClasses[sizeClass - 1]) : QString("≤%1").arg(leafSizeClasses[sizeClass]);
}

TreeStats::TreeStats(const plb::Collision& collision, const OctreeView& view)
    : nodes(view.tree().nodes.size()), leaves(view.tree().leaves.size()), primitives(view.tree().primitives.size()),
      bytes(sizeof(plb::OctreeNode) * nodes + sizeof(u32) * (leaves + primitives)) {
    for (const OctreeView::Cell& cell : view.cells()) {
        depth = std::max<int>(depth, cell.depth);
        if (cell.kind == OctreeView::Kind::Leaf) {
            largestLeaf = std::max(largestLeaf, cell.count);
            ++leavesBySize[leafSizeClass(cell.count)];
        }
    }
    constexpr std::size_t mostProbes = 3001;
    const std::size_t probes = std::min(collision.polygons.size(), mostProbes);
    std::size_t found = 0;
    std::size_t tests = 0;
    for (std::size_t at = 0; at < probes; ++at) {
        const auto corners = usableTriangle(collision, at * collision.polygons.size() / probes);
        if (const OctreeView::Cell* leaf = corners ? view.leafAt(middleOf(*corners)) : nullptr) {
            ++found;
            tests += leaf->count;
        }
    }
    meanTests = found > 0 ? static_cast<float>(tests) / static_cast<float>(found) : 0;
}

} // namespace psy
