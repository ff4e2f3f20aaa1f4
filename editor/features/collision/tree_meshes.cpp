#include "editor/features/collision/tree_meshes.h"

#include "core/octree/coverage.h"
#include "core/octree/tree_stats.h"
#include "editor/features/collision/overlay_meshes.h"
#include "editor/features/collision/palette.h"

namespace psy {
namespace {

constexpr float smallestTilePixels = 11, smallestMergedTilePixels = 15;
/// Only the first few depths get boxes, or they would hide the tiles.
constexpr int boxedDepths = 2;
constexpr float smallestBoxPixels = 56;

/// The edges of some children of a node, each line once. Those along the node's own edges can be left out.
void addChildEdges(OverlayMesh& mesh, const Cube& node, unsigned octants, bool withOwnEdges, Rgba colour) {
    for (int axis = 0; axis < 3; ++axis) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        // For each of the 3 × 3 lines along this axis, a bit for each half that is an edge of a child.
        std::array<int, 9> halves{};
        for (int octant = 0; octant < 8; ++octant) {
            for (int corner = 0; corner < 4 && (octants >> octant & 1) != 0; ++corner) {
                halves[(octant >> u & 1) + corner % 2 + 3 * ((octant >> v & 1) + corner / 2)] |=
                    1 << (octant >> axis & 1);
            }
        }
        for (int line = 0; line < 9; ++line) {
            if (halves[line] != 0 && (withOwnEdges || line % 3 == 1 || line / 3 == 1)) {
                const int row = line / 3;
                const Vec3 step = Vec3::Unit(axis) * node.edge / 2;
                const Vec3 start = node.corner + (Vec3::Unit(u) * (line % 3) + Vec3::Unit(v) * row) * node.edge / 2;
                mesh.addLine(start + step * (halves[line] == 2 ? 1 : 0), start + step * (halves[line] == 1 ? 1 : 2),
                             colour);
            }
        }
    }
}

/// A depth's colour, light enough for a thin line on the dark backdrop.
Rgba edgeColour(int depth) {
    const Rgba colour = palette::depthColour(depth);
    const auto lighter = [](u8 value) { return static_cast<u8>(value + (255 - value) * 2 / 5); };
    return {lighter(colour.r), lighter(colour.g), lighter(colour.b), 255};
}

/// Small polygons that face along the same axis, and the one rectangle that stands for them.
struct MergedPolygons {
    void add(const Triangle& corners, const Vec3& front, int axis) {
        normal += front;
        weightedMiddle += middleOf(corners) * front[axis];
        box.extend(corners[0]).extend(corners[1]).extend(corners[2]);
    }

    ConvexCorners rectangle(int axis) const {
        const Vec3 middle = weightedMiddle / normal[axis];
        ConvexCorners corners;
        for (Vec3 corner : boxFace(box, axis, normal[axis] > 0)) {
            corner[axis] -= normal.dot(corner - middle) / normal[axis];
            corners.append(corner);
        }
        return corners;
    }

    Vec3 normal = Vec3::Zero(), weightedMiddle = Vec3::Zero();
    Box3 box;
};

class TreePainter {
public:
    TreePainter(const plb::Collision& collision, const TreeOrigin& origin, const TreeLook& look,
                const ViewDetail& detail)
        : m_collision(collision), m_look(look), m_detail(detail), m_view(collision.octree, look.conventions),
          m_reach(reachOf(collision, look.conventions.cube)), m_lastCellOf(collision.polygons.size(), plb::noIndex),
          m_isWanted(collision.polygons.size(), true), m_listingsLeft(8 * collision.octree.primitives.size()) {
        for (std::size_t at = 0; at < origin.polygons.size() && !look.onlyMeshes.empty(); ++at) {
            m_isWanted[at] = std::ranges::binary_search(look.onlyMeshes, origin.polygons[at].mesh);
        }
    }

    TreeMeshes paint() {
        if (m_view.cells().empty() || !m_view.cube().box().sizes().allFinite() || !(m_view.cube().edge > 0)) {
            return {};
        }
        summarise();
        visit(m_view.cells().front());
        m_meshes.mostPixelsPerUnit = 3 * m_smallestPixels / m_view.cells().back().cube.edge;
        return std::move(m_meshes);
    }

private:
    using Cell = OctreeView::Cell;
    /// Of the leaves at or under a cell that list a wanted polygon. `fullest` is 0 if there is none.
    struct Leaves {
        u32 fullest = 0;
        u8 deepest = 0, shallowest = OctreeView::maxDepth;
    };

    bool isWanted(u32 polygon) const { return polygon < m_isWanted.size() && m_isWanted[polygon]; }
    const Leaves& leavesOf(const Cell& cell) const { return m_leaves[m_view.positionOf(cell)]; }
    Rgba heatOf(const Cell& cell) const { return palette::heat[leafSizeClass(leavesOf(cell).fullest)]; }

    void summarise() {
        m_leaves.resize(m_view.cells().size());
        for (std::size_t at = m_leaves.size(); at-- > 0;) {
            const Cell& cell = m_view.cells()[at];
            if (cell.kind == OctreeView::Kind::Broken) {
                m_meshes.brokenCells.edit().addBoxEdges(cell.cube.box(), palette::fault);
                m_meshes.brokenCells.edit().addBoxFaces(cell.cube.box(), palette::faded(palette::fault, 90));
            } else if (cell.kind == OctreeView::Kind::Leaf &&
                       (m_look.onlyMeshes.empty() ||
                        std::ranges::any_of(m_view.primitives(cell), [&](u32 listed) { return isWanted(listed); }))) {
                m_leaves[at] = {cell.count, cell.depth, cell.depth};
            }
            if (at > 0) {
                Leaves& above = m_leaves[cell.parent];
                above = {std::max(above.fullest, m_leaves[at].fullest), std::max(above.deepest, m_leaves[at].deepest),
                         std::min(above.shallowest, m_leaves[at].shallowest)};
            }
        }
    }

    void visit(const Cell& cell) {
        if (leavesOf(cell).fullest == 0) {
            return;
        }
        const float pixelsPerUnit = m_detail.pixelsPerUnit(cell.cube.centre(), cell.cube.edge / 2);
        const float childPixels = pixelsPerUnit * cell.cube.edge / 2;
        const bool couldDivide = cell.kind == OctreeView::Kind::Node && cell.depth < m_look.maxDepth;
        if (!couldDivide || (cell.depth >= m_look.minDepth && !(childPixels >= m_smallestPixels))) {
            m_meshes.isCoarsened |= couldDivide;
            if (cell.depth >= m_look.minDepth) {
                show(cell, pixelsPerUnit);
            }
            return;
        }
        unsigned octants = 0;
        for (const Cell& child : m_view.children(cell)) {
            visit(child);
            octants |= leavesOf(child).fullest > 0 ? 1U << m_look.conventions.slotOctants[child.slot] : 0;
        }
        // After the children, so that the lines of larger cells lie over those of smaller ones.
        const int depth = cell.depth + 1;
        const bool isLarge = (childPixels >= smallestBoxPixels && depth <= boxedDepths) || depth == m_look.minDepth;
        if (depth >= m_look.minDepth &&
            (m_look.boxes == TreeLook::Boxes::All || (m_look.boxes == TreeLook::Boxes::Large && isLarge))) {
            addChildEdges(m_meshes.edges.edit(), cell.cube, octants, depth == m_look.minDepth, edgeColour(depth));
        }
    }

    void show(const Cell& cell, float pixelsPerUnit) {
        constexpr float gapShare = 0.035F;
        if (m_look.boxes == TreeLook::Boxes::OnlyWithTiles) {
            m_meshes.edges.edit().addBoxEdges(cell.cube.box(), palette::litCell);
        }
        if (m_look.solidBoxes) {
            m_meshes.surfaces.edit().addBoxFaces(grownBox(cell.cube.box(), -gapShare * cell.cube.edge), heatOf(cell));
            return;
        }
        addTiles(cell, pixelsPerUnit);
    }

    /// Where a node stands for its leaves, its large polygons are taken to lie in the shallowest and the others in the
    /// deepest.
    void addTiles(const Cell& cell, float pixelsPerUnit) {
        const float small =
            m_look.mergesSmallPolygons ? std::min(smallestTilePixels / pixelsPerUnit, cell.cube.edge / 2) : 0;
        const float thin = cell.cube.edge * pixelsPerUnit < 2 * m_smallestPixels ? small / 2 : 0;
        const Leaves& leaves = leavesOf(cell);
        const Box3 box = cell.cube.box().intersection(m_reach);
        std::array<MergedPolygons, 6> merged;
        const auto merge = [&](const Triangle& corners) {
            const Vec3 front = frontNormal(corners);
            if (int axis = 0; front.cwiseAbs().maxCoeff(&axis) > 0) {
                merged[2 * axis + (front[axis] > 0 ? 1 : 0)].add(corners, front, axis);
            }
        };
        forEachTriangleOnce(cell, m_view.positionOf(cell), [&](const Triangle& corners) {
            const float size = Box3(corners[0]).extend(corners[1]).extend(corners[2]).sizes().maxCoeff();
            if (size < small) {
                merge(corners);
                return;
            }
            const Vec3 front = frontNormal(corners);
            const ConvexCorners part = cutAtBox(ConvexCorners(corners.begin(), corners.end()), box);
            if (front.norm() >= thin * size) {
                addFan(m_meshes.surfaces.edit(), part,
                       tileColour(cell, size > cell.cube.edge / 2 ? leaves.shallowest : leaves.deepest, front));
                return;
            }
            for (qsizetype at = 2; at < part.size(); ++at) {
                merge({part[0], part[at - 1], part[at]});
            }
        });
        for (int side = 0; side < 6; ++side) {
            if (!merged[side].box.isEmpty()) {
                // The planes of neighbours do not quite meet, and an overlap shows less than a crack.
                const Vec3 overlap = Vec3::Unit(side / 2) * cell.cube.edge / 16;
                addFan(m_meshes.surfaces.edit(),
                       cutAtBox(merged[side].rectangle(side / 2), {box.min() - overlap, box.max() + overlap}),
                       tileColour(cell, leaves.deepest, merged[side].normal));
                m_meshes.hasMergedPolygons = true;
            }
        }
    }

    template <class Visit>
    void forEachTriangleOnce(const Cell& cell, u32 shownCell, const Visit& visitTriangle) {
        for (const Cell& child : m_view.children(cell)) {
            forEachTriangleOnce(child, shownCell, visitTriangle);
        }
        const std::span<const u32> listed = m_view.primitives(cell);
        if (listed.size() > m_listingsLeft) {
            return;
        }
        m_listingsLeft -= listed.size();
        for (const u32 polygon : listed) {
            if (isWanted(polygon) && std::exchange(m_lastCellOf[polygon], shownCell) != shownCell) {
                if (const auto corners = usableTriangle(m_collision, polygon)) {
                    visitTriangle(*corners);
                }
            }
        }
    }

    Rgba tileColour(const Cell& cell, int leafDepth, const Vec3& normal) const {
        const Rgba colour = m_look.heatMap ? heatOf(cell) : palette::depthColour(std::min(leafDepth, m_look.maxDepth));
        const float facing = normal.stableNormalized().dot(Vec3(0.25F, 0.85F, 0.46F));
        const float light = facing > -0.5F ? std::min(0.77F + 0.27F * facing, 1.0F) : 0.635F;
        const auto lit = [&](u8 value) { return static_cast<u8>(static_cast<float>(value) * light); };
        return {lit(colour.r), lit(colour.g), lit(colour.b), cell.depth};
    }

    const plb::Collision& m_collision;
    const TreeLook& m_look;
    const ViewDetail& m_detail;
    const float m_smallestPixels = m_look.mergesSmallPolygons ? smallestMergedTilePixels : smallestTilePixels;
    const OctreeView m_view;
    const Box3 m_reach;
    std::vector<Leaves> m_leaves;
    /// By polygon.
    std::vector<u32> m_lastCellOf;
    std::vector<bool> m_isWanted;
    /// The leaves of a damaged tree may all share one long list.
    std::size_t m_listingsLeft;
    TreeMeshes m_meshes;
};

} // namespace

TreeMeshes treeMeshes(const plb::Collision& collision, const TreeOrigin& origin, const TreeLook& look,
                      const ViewDetail& detail) {
    return TreePainter(collision, origin, look, detail).paint();
}

} // namespace psy
