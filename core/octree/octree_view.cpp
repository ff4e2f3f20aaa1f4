#include "core/octree/octree_view.h"

#include <algorithm>

namespace psy {
namespace {

bool namesNode(const plb::Octree& tree, std::size_t index) {
    return std::any_of(tree.nodes.begin(), tree.nodes.end(), [&](const plb::OctreeNode& node) {
        for (int slot = 0; slot < 8; ++slot) {
            if (node.child(slot) == index) {
                return true;
            }
        }
        return false;
    });
}

/// `budget` is how many more primitives leaves may list. Leaves may overlap, so the file's size does not bound that.
void readLeaf(OctreeView::Cell& cell, const plb::Octree& tree, LeafLayout layout, std::size_t& budget) {
    cell.kind = OctreeView::Kind::Broken;
    if (cell.index() < tree.leaves.size()) {
        const auto [first, count] = decodeLeaf(tree.leaves[cell.index()], layout);
        if (first + count <= tree.primitives.size() && count <= budget) {
            budget -= count;
            cell.kind = OctreeView::Kind::Leaf;
            cell.first = first;
            cell.count = count;
        }
    } else if (tree.leaves.empty() && cell.index() < tree.leafCount) {
        cell.kind = OctreeView::Kind::Leaf; // A visibility tree numbers its leaves without listing them.
    }
}

} // namespace

std::optional<RootPlace> rootPlaceOf(const plb::Octree& tree) {
    if (tree.nodes.size() < 2) {
        return {};
    }
    const bool firstIsNamed = namesNode(tree, 0);
    if (firstIsNamed == namesNode(tree, tree.nodes.size() - 1)) {
        return {};
    }
    return firstIsNamed ? RootPlace::Last : RootPlace::First;
}

OctreeView::OctreeView(const plb::Octree& tree, const Conventions& conventions)
    : m_tree(&tree), m_cube(cubeOf(tree, conventions.cube)) {
    if (tree.nodes.empty()) {
        return;
    }
    const bool rootIsLast = rootPlaceOf(tree).value_or(conventions.root) == RootPlace::Last;
    const auto root = static_cast<u32>(rootIsLast ? tree.nodes.size() - 1 : 0);
    std::vector<bool> entered(tree.nodes.size());
    std::size_t budget = 16 * tree.primitives.size() + 0x10000;
    entered[root] = true;
    m_cells.reserve(tree.nodes.size() + tree.leaves.size());
    m_cells.push_back({m_cube, root});
    for (u32 at = 0; at < m_cells.size(); ++at) {
        if (m_cells[at].kind != Kind::Node) {
            continue;
        }
        const Cell parent = m_cells[at];
        const plb::OctreeNode& node = tree.nodes[parent.entry];
        m_cells[at].first = static_cast<u32>(m_cells.size());
        for (u8 slot = 0; slot < 8; ++slot) {
            const u32 entry = node.child(slot);
            if (entry == plb::OctreeNode::empty) {
                continue;
            }
            Cell cell{parent.cube.child(conventions.slotOctants[slot]), entry, at};
            cell.depth = parent.depth + 1;
            cell.slot = slot;
            if ((entry & plb::OctreeNode::leafFlag) != 0) {
                readLeaf(cell, tree, conventions.leaf, budget);
            } else if (entry < entered.size() && !entered[entry] && cell.depth < maxDepth) {
                entered[entry] = true;
            } else {
                cell.kind = Kind::Broken;
            }
            m_cells.push_back(cell);
            ++m_cells[at].count;
        }
    }
}

std::span<const OctreeView::Cell> OctreeView::children(const Cell& cell) const {
    return cell.kind == Kind::Node ? std::span(m_cells).subspan(cell.first, cell.count) : std::span<const Cell>();
}

std::span<const u32> OctreeView::primitives(const Cell& cell) const {
    return cell.kind == Kind::Leaf ? std::span(m_tree->primitives).subspan(cell.first, cell.count)
                                   : std::span<const u32>();
}

const OctreeView::Cell* OctreeView::leafAt(const Vec3& point) const {
    const Cell* cell = m_cells.empty() ? nullptr : m_cells.data();
    while (cell && cell->kind == Kind::Node) {
        const auto inside = children(*cell);
        const auto found = std::find_if(inside.begin(), inside.end(),
                                        [&](const Cell& child) { return child.cube.box().contains(point); });
        cell = found == inside.end() ? nullptr : &*found;
    }
    return cell && cell->kind == Kind::Leaf ? cell : nullptr;
}

std::vector<u32> OctreeView::polygonsUnder(const Cell& cell) const {
    std::vector<u32> polygons;
    std::vector<const Cell*> pending{&cell};
    while (!pending.empty()) {
        const Cell& next = *pending.back();
        pending.pop_back();
        const auto listed = primitives(next);
        polygons.insert(polygons.end(), listed.begin(), listed.end());
        for (const Cell& child : children(next)) {
            pending.push_back(&child);
        }
    }
    std::sort(polygons.begin(), polygons.end());
    polygons.erase(std::unique(polygons.begin(), polygons.end()), polygons.end());
    return polygons;
}

std::vector<u32> OctreeView::leavesListing(std::span<const u32> polygons) const {
    const auto isWanted = [&](u32 polygon) { return std::binary_search(polygons.begin(), polygons.end(), polygon); };
    std::vector<u32> leaves;
    for (const Cell& cell : m_cells) {
        if (const auto listed = primitives(cell); std::any_of(listed.begin(), listed.end(), isWanted)) {
            leaves.push_back(positionOf(cell));
        }
    }
    return leaves;
}

bool isSingleCell(const OctreeView& view, std::size_t polygonCount) {
    const auto& cells = view.cells();
    return cells.size() == 9 && std::all_of(cells.begin() + 1, cells.end(), [&](const OctreeView::Cell& cell) {
               return view.primitives(cell).size() == polygonCount;
           });
}

plb::Octree convertedOctree(plb::Octree tree, const Conventions& from, const Conventions& to) {
    if (from.cube != to.cube) {
        storeCube(tree, cubeOf(tree, from.cube), to.cube);
    }
    for (u32& word : tree.leaves) {
        word = encodeLeaf(decodeLeaf(word, from.leaf), to.leaf);
    }
    const bool reverse = rootPlaceOf(tree).value_or(to.root) != to.root;
    if (reverse) {
        std::reverse(tree.nodes.begin(), tree.nodes.end());
    }
    const auto nodeCount = static_cast<u32>(tree.nodes.size());
    for (plb::OctreeNode& node : tree.nodes) {
        std::array<u32, 8> byOctant{};
        for (int slot = 0; slot < 8; ++slot) {
            const u32 entry = node.child(slot);
            byOctant[from.slotOctants[slot]] = reverse && entry < nodeCount ? nodeCount - 1 - entry : entry;
        }
        for (int slot = 0; slot < 8; ++slot) {
            node.setChild(slot, byOctant[to.slotOctants[slot]]);
        }
    }
    tree.tag = tree.tag == from.tag ? to.tag : tree.tag;
    return tree;
}

} // namespace psy
