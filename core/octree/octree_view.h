#pragma once

#include "core/octree/conventions.h"

#include <span>

namespace psy {

/// Whether the node that no other names is the first or the last. Nothing if the tree does not tell.
std::optional<RootPlace> rootPlaceOf(const plb::Octree& tree);

/// The cells of a stored tree, as some conventions read it. Any content is safe, and costs time in proportion to its
/// size: an entry that leads nowhere, or to a node that was already entered, becomes a Broken cell.
/// The tree must outlive the view.
class OctreeView {
public:
    static constexpr int maxDepth = 31;

    enum class Kind : u8 { Node, Leaf, Broken };
    struct Cell {
        Cube cube;
        /// As its parent stores it.
        u32 entry = 0;
        /// A position in `cells`. The root's is plb::noIndex.
        u32 parent = plb::noIndex;
        /// A node's children in `cells`, in slot order and without the empty slots, or a leaf's primitives.
        u32 first = 0;
        u32 count = 0;
        Kind kind = Kind::Node;
        u8 depth = 0;
        u8 slot = 0;

        /// The number of the node or leaf in the stored tree.
        u32 index() const { return entry & ~plb::OctreeNode::leafFlag; }
    };

    OctreeView(const plb::Octree& tree, const Conventions& conventions);

    const plb::Octree& tree() const { return *m_tree; }
    const Cube& cube() const { return m_cube; }
    /// The root, then each depth in turn. Empty if the tree has no node.
    const std::vector<Cell>& cells() const { return m_cells; }
    std::span<const Cell> children(const Cell& cell) const;
    /// The polygon indices that a leaf lists, which may be out of range. Empty for any other cell.
    std::span<const u32> primitives(const Cell& cell) const;
    u32 positionOf(const Cell& cell) const { return static_cast<u32>(&cell - m_cells.data()); }

    /// The leaf that holds a point, or null.
    const Cell* leafAt(const Vec3& point) const;
    /// The distinct polygons that the leaves at or under a cell list, in order.
    std::vector<u32> polygonsUnder(const Cell& cell) const;
    /// The positions of the leaves that list any of some sorted polygons.
    std::vector<u32> leavesListing(std::span<const u32> polygons) const;

private:
    const plb::Octree* m_tree;
    Cube m_cube;
    std::vector<Cell> m_cells;
};

/// Whether this is one node whose eight leaves each list every polygon.
bool isSingleCell(const OctreeView& view, std::size_t polygonCount);

/// The same cells and leaves, stored in other conventions.
plb::Octree convertedOctree(plb::Octree tree, const Conventions& from, const Conventions& to);

} // namespace psy
