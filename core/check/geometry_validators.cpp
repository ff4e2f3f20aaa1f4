#include "core/base/tr.h"
#include "core/check/facing.h"
#include "core/check/validators.h"
#include "core/geometry/fragments.h"
#include "core/octree/collision_builder.h"
#include "core/octree/coverage.h"

#include <cmath>

namespace psy {
namespace {

constexpr std::size_t mostAddressableVertices = 65536;
constexpr float planeFactorTolerance = 0.02F;
/// A few are enough to clear nearly every mesh.
constexpr std::size_t polygonsGlancedAtForFacing = 17;
constexpr std::size_t polygonsSampledForFacing = 257;

void checkVertexCount(std::size_t count, const Box3& place, const QString& fix, Problems& problems) {
    if (count > mostAddressableVertices) {
        problems.push_back({ProblemKind::LimitExceeded, noNode,
                            psy::Tr::tr("One piece has %L1 vertices, and an index can reach only 65,536.").arg(count),
                            fix, place});
    } else if (count > plb::maxVertices) {
        problems.push_back(
            {ProblemKind::TooManyVertices, noNode,
             psy::Tr::tr("One piece has %L1 vertices. The game may misread more than 32,768.").arg(count), fix, place});
    }
}

class CollisionValidator {
public:
    CollisionValidator(const plb::Collision& collision, const Conventions& conventions, Problems& problems)
        : m_collision(collision), m_view(collision.octree, conventions), m_extent(boundsOf(collision.vertices)),
          m_problems(problems) {}

    void checkPolygons() {
        std::vector<u32> badIndices;
        std::vector<u32> flat;
        std::vector<u32> wrongFactors;
        for (u32 index = 0; index < m_collision.polygons.size(); ++index) {
            const plb::Polygon& polygon = m_collision.polygons[index];
            const auto corners = usableTriangle(m_collision, index);
            if (!m_collision.hasValidIndices(polygon)) {
                badIndices.push_back(index);
            } else if (corners && !hasArea(*corners)) {
                flat.push_back(index);
            } else if (corners && !(std::abs(polygon.factor / planeFactor(*corners) - 1) < planeFactorTolerance)) {
                wrongFactors.push_back(index);
            }
        }
        reportPolygons(ProblemKind::IndexOutOfRange, badIndices,
                       Tr::tr("Collision polygons that name a vertex which does not exist: %L1 of %L2."),
                       Tr::tr("Remove Them"));
        reportPolygons(ProblemKind::ZeroArea, flat, Tr::tr("Collision polygons with no area: %L1 of %L2."),
                       Tr::tr("Remove Them"));
        reportPolygons(ProblemKind::PlaneFactor, wrongFactors,
                       Tr::tr("Collision polygons whose plane factor is more than 2% off: %L1 of %L2."),
                       Tr::tr("Recompute"));
        const auto isFinite = [](const Vec3& vertex) { return std::isfinite(3 * vertex.sum()); };
        if (!std::all_of(m_collision.vertices.begin(), m_collision.vertices.end(), isFinite)) {
            report(ProblemKind::NotFinite, Tr::tr("A collision vertex is not a finite number."), Tr::tr("Remove It"));
        }
        checkVertexCount(m_collision.vertices.size(), m_extent, Tr::tr("Split"), m_problems);
    }

    void checkBoxes() {
        const Box3 cube = m_view.cube().box();
        if (!cube.sizes().allFinite() || !m_collision.bounds.sizes().allFinite()) {
            report(ProblemKind::NotFinite, Tr::tr("The SSECube or the collision bounds are not finite numbers."),
                   Tr::tr("Rebuild"));
            return;
        }
        reportPolygons(ProblemKind::OutsideCube, polygonsOutside(m_collision, cube),
                       Tr::tr("Collision polygons that reach outside the SSECube, where they do nothing: %L1 of %L2."),
                       Tr::tr("Fit Cube"));
        reportPolygons(
            ProblemKind::OutsideBounds, polygonsOutside(m_collision, m_collision.bounds),
            Tr::tr("Collision polygons that reach outside the collision bounds, where they do nothing: %L1 of %L2."),
            Tr::tr("Fit Bounds"));
        if (const float length = m_collision.octree.length; !(length > 0) || std::fmod(length, 8.0F) != 0) {
            report(ProblemKind::CubeLength,
                   Tr::tr("The SSECube's length, %L1, is not a positive multiple of 8.").arg(length),
                   Tr::tr("Rebuild"));
        }
    }

    void checkTree() {
        const plb::Octree& tree = m_collision.octree;
        if (tree.primitives.size() > plb::Octree::maxPrimitives ||
            std::max(tree.nodes.size(), tree.leaves.size()) > plb::Octree::maxNodes) {
            report(ProblemKind::LimitExceeded,
                   Tr::tr("The octree has more nodes, leaves or primitives than its words can number."),
                   Tr::tr("Rebuild"));
        }
        const auto& cells = m_view.cells();
        const auto isBroken = [](const OctreeView::Cell& cell) { return cell.kind == OctreeView::Kind::Broken; };
        const auto isUnknown = [&](u32 polygon) { return polygon >= m_collision.polygons.size(); };
        if (cells.empty() || tree.leafCount != tree.leaves.size() ||
            std::any_of(cells.begin(), cells.end(), isBroken) ||
            std::any_of(tree.primitives.begin(), tree.primitives.end(), isUnknown)) {
            report(ProblemKind::IndexOutOfRange,
                   Tr::tr("The octree names a node, leaf or polygon that does not exist, or names a node twice."),
                   Tr::tr("Rebuild"));
        }
        if (m_view.cube().box().sizes().allFinite()) {
            reportPolygons(ProblemKind::MissingFromCells, missingPolygons(m_collision, m_view),
                           Tr::tr("Collision polygons that are missing from cells which they cross: %L1 of %L2."),
                           Tr::tr("Rebuild"));
        }

        if (isSingleCell(m_view, m_collision.polygons.size()) && couldBeDivided()) {
            report(ProblemKind::SingleCell,
                   Tr::tr("The octree is a single cell, so every query tests all %L1 polygons.")
                       .arg(m_collision.polygons.size()),
                   Tr::tr("Build Real Tree"));
        }
    }

    void checkFacing(const Fragments& drawn) {
        if (compareFacing(m_collision, drawn, polygonsGlancedAtForFacing).agreeing.size() <
                std::min(polygonsGlancedAtForFacing, m_collision.polygons.size()) &&
            compareFacing(m_collision, drawn, polygonsSampledForFacing).isMostlyOpposed()) {
            report(ProblemKind::InsideOut,
                   Tr::tr("The collision mostly faces against the drawn triangles that it lies on."), Tr::tr("Flip"));
        }
    }

private:
    /// A real tree looks the same where every polygon touches every octant.
    bool couldBeDivided() const {
        const Cube fitted = fittedCube(plb::storedBox(m_extent), CubeForm::Corner);
        return std::any_of(m_collision.polygons.begin(), m_collision.polygons.end(), [&](const plb::Polygon& polygon) {
            return m_collision.hasValidIndices(polygon) &&
                   crossedOctants(m_collision.triangle(polygon), fitted) != 0xFF;
        });
    }

    void report(ProblemKind kind, const QString& message, const QString& fix) {
        m_problems.push_back({kind, noNode, message, fix, m_extent});
    }

    /// `message` takes the number at fault and the total.
    void reportPolygons(ProblemKind kind, std::vector<u32> polygons, const QString& message, const QString& fix) {
        if (polygons.empty()) {
            return;
        }
        Box3 place;
        for (const u32 polygon : polygons) {
            if (const auto corners = usableTriangle(m_collision, polygon)) {
                place.extend(boundsOf(*corners));
            }
        }
        m_problems.push_back({kind, noNode, message.arg(polygons.size()).arg(m_collision.polygons.size()), fix,
                              place.isEmpty() ? m_extent : place, std::move(polygons)});
    }

    const plb::Collision& m_collision;
    OctreeView m_view;
    Box3 m_extent;
    Problems& m_problems;
};

} // namespace

void checkCollision(const plb::Collision& collision, const Fragments& drawn, const Conventions& conventions,
                    Problems& problems) {
    if (!collision.polygons.empty()) {
        CollisionValidator validator(collision, conventions, problems);
        validator.checkPolygons();
        validator.checkBoxes();
        validator.checkTree();
        validator.checkFacing(drawn);
    }
}

void checkFragments(const Fragments& fragments, Problems& problems) {
    for (std::size_t number = 0; number < fragments.size(); ++number) {
        const plb::Fragment& fragment = *fragments[number];
        const Box3 extent = boundsOf(fragment.vertices);
        const auto report = [&](ProblemKind kind, const QString& message, const QString& fix) {
            problems.push_back({kind, noNode, message.arg(number), fix, extent});
        };
        if (!fragment.indices.empty() &&
            *std::max_element(fragment.indices.begin(), fragment.indices.end()) >= fragment.vertices.size()) {
            report(ProblemKind::IndexOutOfRange,
                   Tr::tr("Fragment %1 has triangles that name a vertex which does not exist."), Tr::tr("Remove Them"));
        }
        if (!std::isfinite(fragment.uvScale) || !fragment.bounds.sizes().allFinite() ||
            !std::all_of(fragment.vertices.begin(), fragment.vertices.end(),
                         [](const plb::Vertex& vertex) { return vertex.position.allFinite(); })) {
            report(ProblemKind::NotFinite,
                   Tr::tr("Fragment %1 has vertices, UVs or bounds that are not finite numbers."), Tr::tr("Repair"));
        } else if (!extent.isEmpty() && !grownBox(fragment.bounds, boundsSlack).contains(extent)) {
            report(ProblemKind::MeshBounds,
                   Tr::tr("The bounds of fragment %1 are too small, so the game may not draw it."),
                   Tr::tr("Fit Bounds"));
        }
        checkVertexCount(fragment.vertices.size(), extent, Tr::tr("Split"), problems);
    }
}

std::vector<u32> degeneratePolygons(const plb::Collision& collision) {
    std::vector<u32> found;
    for (u32 polygon = 0; polygon < collision.polygons.size(); ++polygon) {
        if (const auto corners = usableTriangle(collision, polygon); !corners || !hasArea(*corners)) {
            found.push_back(polygon);
        }
    }
    return found;
}

} // namespace psy
