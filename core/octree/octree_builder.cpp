#include "core/octree/octree_builder.h"

#include "core/geometry/fragments.h"
#include "core/octree/overlap.h"

#include <bit>
#include <cmath>

namespace psy {
namespace {

using plb::OctreeNode;

struct TreeLimits {
    std::size_t primitives;
    std::size_t leafSize;
};

TreeLimits limitsFor(const Conventions& conventions) {
    return conventions.countByteTied ? TreeLimits{0xFFFF, 0xFF}
                                     : TreeLimits{plb::Octree::maxPrimitives, plb::Octree::maxLeafSize};
}

float roundedEdge(float edge, CubeForm form) {
    const float step = form == CubeForm::CentreHalf ? 16 : 8;
    return std::max(std::ceil(edge / step), 1.0F) * step;
}

/// At least 0.1, and more where floats are coarse.
float marginFor(const Box3& bounds) {
    return 0.125F + 1e-6F * std::max(bounds.min().cwiseAbs().maxCoeff(), bounds.max().cwiseAbs().maxCoeff());
}

/// Divides cells a whole depth at a time, so that a tree which runs out of room is coarse evenly.
class TreeBuilder {
public:
    TreeBuilder(const plb::Collision& collision, const Conventions& conventions, const OctreeSettings& settings,
                float margin)
        : m_collision(collision), m_conventions(conventions), m_settings(settings), m_limits(limitsFor(conventions)),
          m_margin(margin) {
        m_boxes.resize(collision.polygons.size());
        for (u32 index = 0; index < collision.polygons.size(); ++index) {
            if (collision.hasValidIndices(collision.polygons[index])) {
                const auto [a, b, c] = collision.triangle(collision.polygons[index]);
                if (std::isfinite((a + b + c).sum())) {
                    m_boxes[index] = {a.cwiseMin(b).cwiseMin(c).array() - margin,
                                      a.cwiseMax(b).cwiseMax(c).array() + margin};
                    m_polygons.push_back(index);
                }
            }
        }
        m_listed = m_polygons.size();
        m_budget = std::min(m_limits.primitives, 24 * m_polygons.size() + 1024);
    }

    bool buildSingleCell(plb::Octree& tree) {
        OctreeNode& root = tree.nodes.emplace_back();
        for (int slot = 0; slot < 8; ++slot) {
            root.setChild(slot, addLeaf(tree, m_polygons));
        }
        return fits(tree);
    }

    bool build(plb::Octree& tree, const Cube& cube, const Progress& progress) {
        std::vector<Cell> cells{{cube, 0, static_cast<u32>(m_polygons.size()), 0, 0}};
        for (int depth = 0; !cells.empty(); ++depth) {
            m_nextPolygons.clear();
            classifyAll(cells, depth, progress);
            std::vector<Cell> nextCells;
            for (const Cell& cell : cells) {
                // How deep the tree will go is not known, and few go deeper than this.
                progress.report(std::min(static_cast<float>(depth) / 10, 1.0F));
                const std::span polygons(m_polygons.data() + cell.first, cell.count);
                u32 entry = 0;
                if (shouldDivide(cell, depth)) {
                    entry = static_cast<u32>(tree.nodes.size());
                    divide(cell, polygons, entry, nextCells);
                    tree.nodes.push_back(emptyNode());
                } else {
                    entry = addLeaf(tree, polygons);
                }
                if (depth > 0) {
                    tree.nodes[cell.parent].setChild(cell.slot, entry);
                }
            }
            cells.swap(nextCells);
            m_polygons.swap(m_nextPolygons);
        }
        if (m_conventions.root == RootPlace::Last) {
            reverseNodes(tree);
        }
        return fits(tree);
    }

private:
    struct Cell {
        Cube cube;
        u32 first, count;
        u32 parent;
        int slot;
    };

    static OctreeNode emptyNode() {
        OctreeNode node{};
        for (int slot = 0; slot < 8; ++slot) {
            node.setChild(slot, OctreeNode::empty);
        }
        return node;
    }

    static void reverseNodes(plb::Octree& tree) {
        std::reverse(tree.nodes.begin(), tree.nodes.end());
        for (OctreeNode& node : tree.nodes) {
            for (int slot = 0; slot < 8; ++slot) {
                if (const u32 entry = node.child(slot); entry < OctreeNode::leafFlag) {
                    node.setChild(slot, static_cast<u32>(tree.nodes.size()) - 1 - entry);
                }
            }
        }
    }

    bool fits(const plb::Octree& tree) const {
        return m_largestLeaf <= m_limits.leafSize && tree.primitives.size() <= m_limits.primitives &&
               tree.nodes.size() < plb::Octree::maxNodes;
    }

    u32 addLeaf(plb::Octree& tree, std::span<const u32> polygons) {
        m_largestLeaf = std::max(m_largestLeaf, polygons.size());
        tree.leaves.push_back(encodeLeaf({static_cast<u32>(tree.primitives.size()), static_cast<u32>(polygons.size())},
                                         m_conventions.leaf));
        tree.primitives.insert(tree.primitives.end(), polygons.begin(), polygons.end());
        return OctreeNode::leafFlag | tree.leafCount++;
    }

    u8 octantsOf(u32 polygon, const Cube& cube, bool isRoot) const {
        const Box3& box = m_boxes[polygon];
        const Vec3 centre = cube.centre();
        const auto above = [&](const Vec3& point) {
            return static_cast<unsigned>(point.x() > centre.x()) | static_cast<unsigned>(point.y() > centre.y()) << 1 |
                   static_cast<unsigned>(point.z() > centre.z()) << 2;
        };
        // No further test for a polygon that touches the cell and crosses no plane, or lies in it and crosses one.
        const unsigned low = above(box.min()), high = above(box.max());
        if ((low == high && !isRoot) || (std::popcount(low ^ high) <= 1 && cube.box().contains(box))) {
            return static_cast<u8>(1U << low | 1U << high);
        }
        return touchedOctants(m_collision.triangle(m_collision.polygons[polygon]), centre, cube.edge / 2, m_margin);
    }

    bool isOverfull(const Cell& cell) const { return cell.count > m_limits.leafSize; }

    bool mayDivide(const Cell& cell, int depth) const {
        const bool wanted = std::cmp_greater(cell.count, m_settings.leafSize) && depth < m_settings.maxDepth;
        return depth == 0 || ((wanted || isOverfull(cell)) && !(cell.cube.edge < 16 * m_margin));
    }

    /// Finds the octants of each polygon in the cells that may divide. The lists are shared out among the cores.
    void classifyAll(const std::vector<Cell>& cells, int depth, const Progress& progress) {
        constexpr std::size_t share = 8192;
        m_octants.resize(m_polygons.size());
        const auto classifyShare = [&](std::size_t index) {
            const std::size_t begin = index * share, end = std::min(begin + share, m_polygons.size());
            auto cell =
                std::ranges::partition_point(cells, [&](const Cell& each) { return each.first + each.count <= begin; });
            for (; cell != cells.end() && cell->first < end; ++cell) {
                const std::size_t last =
                    mayDivide(*cell, depth) ? std::min<std::size_t>(cell->first + cell->count, end) : 0;
                for (std::size_t at = std::max<std::size_t>(cell->first, begin); at < last; ++at) {
                    m_octants[at] = octantsOf(m_polygons[at], cell->cube, depth == 0);
                }
            }
        };
        if (m_polygons.size() <= share) {
            classifyShare(0);
        } else {
            parallelFor((m_polygons.size() + share - 1) / share, classifyShare, progress.silent());
        }
    }

    /// Also finds how many polygons each octant gets.
    bool shouldDivide(const Cell& cell, int depth) {
        if (!mayDivide(cell, depth)) {
            return false;
        }
        m_counts.fill(0);
        for (const u8 touched : std::span(m_octants).subspan(cell.first, cell.count)) {
            for (unsigned octants = touched; octants != 0; octants &= octants - 1) {
                ++m_counts[std::countr_zero(octants)];
            }
        }
        std::size_t listed = 0;
        std::size_t squares = 0;
        for (const std::size_t count : m_counts) {
            listed += count;
            squares += count * count;
        }
        // Where several children would each keep nearly everything, dividing multiplies the lists and saves no test.
        const bool futile = listed > 2 * cell.count && 10 * squares > 9 * listed * cell.count;
        if (depth > 0 &&
            (futile || m_listed - cell.count + listed > (isOverfull(cell) ? m_limits.primitives : m_budget))) {
            return false;
        }
        m_listed += listed - cell.count;
        return true;
    }

    void divide(const Cell& cell, std::span<const u32> polygons, u32 node, std::vector<Cell>& nextCells) {
        std::array<u32, 8> cursors{};
        auto end = static_cast<u32>(m_nextPolygons.size());
        for (int slot = 0; slot < 8; ++slot) {
            if (const int octant = m_conventions.slotOctants[slot]; m_counts[octant] > 0) {
                nextCells.push_back({cell.cube.child(octant), end, m_counts[octant], node, slot});
                cursors[octant] = std::exchange(end, end + m_counts[octant]);
            }
        }
        m_nextPolygons.resize(end);
        for (std::size_t at = 0; at < polygons.size(); ++at) {
            for (unsigned octants = m_octants[cell.first + at]; octants != 0; octants &= octants - 1) {
                m_nextPolygons[cursors[std::countr_zero(octants)]++] = polygons[at];
            }
        }
    }

    const plb::Collision& m_collision;
    const Conventions& m_conventions;
    const OctreeSettings& m_settings;
    TreeLimits m_limits;
    float m_margin;
    std::vector<Box3> m_boxes;
    /// The lists of the cells at this depth and the next, end to end.
    std::vector<u32> m_polygons, m_nextPolygons;
    /// Beside `m_polygons`.
    std::vector<u8> m_octants;
    std::array<u32, 8> m_counts{};
    /// Entries in finished leaves and waiting cells together.
    std::size_t m_listed = 0;
    std::size_t m_budget = 0;
    std::size_t m_largestLeaf = 0;
};

} // namespace

Cube fittedCube(const Box3& bounds, CubeForm form) {
    // The geometry sits at the corner: centred, a flat level would lie on a dividing plane at every depth.
    const float gap = std::ceil(marginFor(bounds) + 0.5F);
    const Vec3 corner = bounds.min().array().floor() - gap;
    return {corner, roundedEdge((bounds.max() - corner).maxCoeff() + gap, form)};
}

std::optional<plb::Octree> buildOctree(const plb::Collision& collision, const Conventions& conventions,
                                       const OctreeSettings& settings, const Progress& progress) {
    progress.report(0);
    const Box3 bounds = plb::storedBox(boundsOf(collision.vertices));
    Cube cube = fittedCube(bounds, conventions.cube);
    if (settings.cubeEdge > 0) {
        cube = {settings.cubeCorner, roundedEdge(settings.cubeEdge, conventions.cube)};
    }
    plb::Octree tree;
    tree.tag = conventions.tag;
    storeCube(tree, cube, conventions.cube);
    if (conventions.singleCellOnly) {
        // Read as a corner or as a centre, with an edge or half of one, this holds the whole cube.
        tree.position = cube.corner;
        tree.length = 2 * cube.edge;
    }
    TreeBuilder builder(collision, conventions, settings, marginFor(bounds));
    const bool built = settings.singleCell || conventions.singleCellOnly ? builder.buildSingleCell(tree)
                                                                         : builder.build(tree, cube, progress);
    tree.nodes.shrink_to_fit();
    tree.leaves.shrink_to_fit();
    tree.primitives.shrink_to_fit();
    return built ? std::optional(std::move(tree)) : std::nullopt;
}

} // namespace psy
