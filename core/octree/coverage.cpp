#include "core/octree/coverage.h"

#include "core/octree/overlap.h"

#include <bit>
#include <cmath>

namespace psy {
namespace {

constexpr float crossingMargin = 0.01F;
constexpr float rimWidth = 0.25F;

/// Hands each cell the polygons that cross it, from the root down, and compares them with what the leaves list.
class CoverageWalk {
public:
    CoverageWalk(const plb::Collision& collision, const OctreeView& view)
        : m_view(view), m_insets(collision.polygons.size()), m_boxes(m_insets.size()),
          m_lastLeaf(m_insets.size(), plb::noIndex), m_missing(m_insets.size()) {
        std::vector<u32> usable;
        for (u32 polygon = 0; polygon < m_insets.size(); ++polygon) {
            if (const auto corners = usableTriangle(collision, polygon)) {
                const auto& [a, b, c] = m_insets[polygon] = insetTriangle(*corners);
                m_boxes[polygon] = grownBox({a.cwiseMin(b).cwiseMin(c), a.cwiseMax(b).cwiseMax(c)}, crossingMargin);
                usable.push_back(polygon);
            }
        }
        visit(view.cells().empty() ? nullptr : view.cells().data(), usable);
    }

    std::vector<u32> missing() const {
        std::vector<u32> polygons;
        for (u32 polygon = 0; polygon < m_missing.size(); ++polygon) {
            if (m_missing[polygon] != 0) {
                polygons.push_back(polygon);
            }
        }
        return polygons;
    }

private:
    void visit(const OctreeView::Cell* cell, const std::vector<u32>& crossing) {
        if (cell && cell->kind == OctreeView::Kind::Node) {
            divide(*cell, crossing);
            return;
        }
        const u32 leaf = cell ? m_view.positionOf(*cell) : 0;
        for (const u32 listed : cell ? m_view.primitives(*cell) : std::span<const u32>()) {
            if (listed < m_lastLeaf.size()) {
                m_lastLeaf[listed] = leaf;
            }
        }
        for (const u32 polygon : crossing) {
            m_missing[polygon] |= static_cast<u8>(m_lastLeaf[polygon] != leaf);
        }
    }

    void divide(const OctreeView::Cell& cell, const std::vector<u32>& crossing) {
        auto& lists = m_lists[cell.depth];
        for (auto& list : lists) {
            list.clear();
        }
        const Vec3 centre = cell.cube.centre();
        const auto octantOf = [&](const Vec3& point) {
            return static_cast<int>(point.x() > centre.x()) + 2 * static_cast<int>(point.y() > centre.y()) +
                   4 * static_cast<int>(point.z() > centre.z());
        };
        for (const u32 polygon : crossing) {
            if (m_missing[polygon] != 0) {
                continue;
            }
            const int low = octantOf(m_boxes[polygon].min());
            const bool inOne = cell.depth > 0 && low == octantOf(m_boxes[polygon].max());
            for (unsigned octants = inOne ? 1U << low : crossedOctants(m_insets[polygon], cell.cube); octants != 0;
                 octants &= octants - 1) {
                lists[std::countr_zero(octants)].push_back(polygon);
            }
        }
        std::array<const OctreeView::Cell*, 8> children{};
        for (const OctreeView::Cell& child : m_view.children(cell)) {
            children[octantOf(child.cube.centre())] = &child;
        }
        for (int octant = 0; octant < 8; ++octant) {
            if (!lists[octant].empty()) {
                visit(children[octant], lists[octant]);
            }
        }
    }

    const OctreeView& m_view;
    std::vector<Triangle> m_insets;
    std::vector<Box3> m_boxes;
    std::vector<u32> m_lastLeaf;
    std::vector<u8> m_missing;
    std::array<std::array<std::vector<u32>, 8>, OctreeView::maxDepth> m_lists;
};

} // namespace

Box3 reachOf(const plb::Collision& collision, CubeForm form) {
    const Box3 cube = cubeOf(collision.octree, form).box();
    const bool usable = cube.sizes().allFinite() && !collision.bounds.sizes().hasNaN();
    return usable ? grownBox(cube.intersection(collision.bounds), boundsSlack) : Box3();
}

std::optional<Triangle> usableTriangle(const plb::Collision& collision, std::size_t polygon) {
    if (polygon >= collision.polygons.size() || !collision.hasValidIndices(collision.polygons[polygon])) {
        return {};
    }
    const Triangle corners = collision.triangle(collision.polygons[polygon]);
    return std::isfinite((corners[0] + corners[1] + corners[2]).sum()) ? std::optional(corners) : std::nullopt;
}

Triangle insetTriangle(const Triangle& corners) {
    const auto& [a, b, c] = corners;
    const Vec3 sides((b - c).norm(), (c - a).norm(), (a - b).norm());
    const float perimeter = sides.sum();
    if (!(perimeter > 0 && std::isfinite(perimeter))) {
        return corners;
    }
    const Vec3 incentre = a + ((b - a) * sides[1] + (c - a) * sides[2]) / perimeter;
    const float inradius = frontNormal(corners).norm() / perimeter;
    const float share = inradius > 2 * rimWidth ? rimWidth / inradius : 0.5F;
    return {a + (incentre - a) * share, b + (incentre - b) * share, c + (incentre - c) * share};
}

u8 crossedOctants(const Triangle& inset, const Cube& cell) {
    return touchedOctants(inset, cell.centre(), cell.edge / 2, crossingMargin);
}

std::vector<u32> missingPolygons(const plb::Collision& collision, const OctreeView& view) {
    return CoverageWalk(collision, view).missing();
}

std::vector<u32> polygonsOutside(const plb::Collision& collision, const Box3& box) {
    const Box3 allowed = grownBox(box, boundsSlack);
    const auto isInside = [&](const Vec3& point) { return allowed.contains(point); };
    std::vector<u32> outside;
    if (!std::all_of(collision.vertices.begin(), collision.vertices.end(), isInside)) {
        for (u32 polygon = 0; polygon < collision.polygons.size(); ++polygon) {
            const auto corners = usableTriangle(collision, polygon);
            if (corners && !std::all_of(corners->begin(), corners->end(), isInside)) {
                outside.push_back(polygon);
            }
        }
    }
    return outside;
}

} // namespace psy
