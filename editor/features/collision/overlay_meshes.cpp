#include "editor/features/collision/overlay_meshes.h"

#include "core/octree/coverage.h"
#include "core/octree/tree_stats.h"
#include "editor/features/collision/palette.h"

#include <QVarLengthArray>

namespace psy {
namespace {

using ConvexCorners = QVarLengthArray<Vec3, 12>;

Rgba slopeColour(float normalY) {
    constexpr float wallNormalY = 0.17F;
    if (normalY >= wallNormalY) {
        return normalY >= walkableNormalY ? palette::walkable : palette::steep;
    }
    return normalY > -wallNormalY ? palette::wall : palette::overhang;
}

void addFan(OverlayMesh& mesh, const ConvexCorners& corners, Rgba colour) {
    for (qsizetype at = 2; at < corners.size(); ++at) {
        mesh.addTriangle({corners[0], corners[at - 1], corners[at]}, colour);
    }
}

/// Adds what lies outside the box to `outside`, and returns the rest.
ConvexCorners cutAtBox(const Triangle& triangle, const Box3& box, OverlayMesh& outside) {
    ConvexCorners rest(triangle.begin(), triangle.end());
    for (int side = 0; side < 6; ++side) {
        const int axis = side / 2;
        const auto beyond = [&](const Vec3& point) {
            return side % 2 == 0 ? box.min()[axis] - point[axis] : point[axis] - box.max()[axis];
        };
        std::array<ConvexCorners, 2> parts;
        for (qsizetype at = 0; at < rest.size(); ++at) {
            const Vec3& from = rest[at];
            const Vec3& to = rest[(at + 1) % rest.size()];
            parts[beyond(from) > 0 ? 1 : 0].append(from);
            if ((beyond(from) > 0) != (beyond(to) > 0)) {
                const Vec3 crossing = from + (to - from) * (beyond(from) / (beyond(from) - beyond(to)));
                parts[0].append(crossing);
                parts[1].append(crossing);
            }
        }
        addFan(outside, parts[1], palette::fault);
        rest = parts[0];
    }
    return rest;
}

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

void addCellEdges(OverlayMesh& mesh, const OctreeView& view, const CellsLook& look) {
    // Deepest first, so that the lines of larger cells lie over those of smaller ones.
    for (auto cell = view.cells().rbegin(); cell != view.cells().rend(); ++cell) {
        const int depth = cell->depth + 1;
        unsigned octants = 0;
        for (const OctreeView::Cell& child : view.children(*cell)) {
            octants |= 1U << look.conventions.slotOctants[child.slot];
        }
        if (octants != 0 && depth >= look.minDepth && depth <= look.maxDepth) {
            addChildEdges(mesh, cell->cube, octants, depth == look.minDepth, palette::depthColour(depth));
        }
    }
    if (look.minDepth == 0) {
        mesh.addBoxEdges(view.cube().box(), palette::depthColour(0));
    }
}

void addHeatBoxes(OverlayMesh& mesh, const OctreeView& view, const CellsLook& look) {
    constexpr float gapShare = 0.035F;
    std::vector<u32> fullest(view.cells().size());
    for (std::size_t at = fullest.size(); at-- > 0;) {
        const OctreeView::Cell& cell = view.cells()[at];
        const bool isLeaf = cell.kind == OctreeView::Kind::Leaf;
        fullest[at] = isLeaf ? cell.count : fullest[at];
        if (at > 0) {
            fullest[cell.parent] = std::max(fullest[cell.parent], fullest[at]);
        }
        if (fullest[at] > 0 &&
            (cell.depth == look.maxDepth || (isLeaf && cell.depth >= look.minDepth && cell.depth < look.maxDepth))) {
            mesh.addBoxFaces(grownBox(cell.cube.box(), -gapShare * cell.cube.edge),
                             palette::heat[leafSizeClass(fullest[at])]);
        }
    }
}

} // namespace

SurfaceMeshes surfaceMeshes(const plb::Collision& collision, const SurfaceLook& look) {
    using Colouring = CollisionDisplay::Colouring;
    OverlayMesh inside;
    OverlayMesh outside;
    OverlayMesh normals;
    u32 materials = 0;
    const Box3 reach = reachOf(collision, look.cube);
    const Mat3 normalTurn = look.linear.inverse().transpose();
    inside.triangles.reserve(look.colouring ? 3 * collision.polygons.size() : 0);
    for (std::size_t polygon = 0; polygon < collision.polygons.size(); ++polygon) {
        const auto corners = usableTriangle(collision, polygon);
        if (!corners) {
            continue;
        }
        const Vec3 normal = frontNormal(*corners);
        const u32 material = groundMaterialOf(collision.polygons[polygon].surface);
        materials |= 1U << material;
        Rgba colour = look.colouring == Colouring::Material ? palette::materials[material] : palette::front;
        if (look.colouring == Colouring::Slope) {
            colour = slopeColour((normalTurn * normal).normalized().y());
        }
        const bool isInside =
            std::all_of(corners->begin(), corners->end(), [&](const Vec3& corner) { return reach.contains(corner); });
        const ConvexCorners rest =
            isInside ? ConvexCorners(corners->begin(), corners->end()) : cutAtBox(*corners, reach, outside);
        if (look.colouring) {
            addFan(inside, rest, colour);
        }
        if (look.normals) {
            const float length = std::min(0.35F * std::sqrt(normal.norm()), raz::height);
            normals.lines.push_back({middleOf(*corners), palette::normal});
            normals.lines.push_back(
                {middleOf(*corners) + normal.normalized() * length, palette::faded(palette::normal, 60)});
        }
    }
    OverlayMesh boxes;
    boxes.addBoxEdges(cubeOf(collision.octree, look.cube).box(), palette::cube);
    boxes.addBoxEdges(collision.bounds, palette::bounds);
    return {std::move(inside), std::move(outside), std::move(normals), std::move(boxes), materials};
}

CellsMesh cellsMesh(const plb::Collision& collision, const CellsLook& look) {
    const OctreeView view(collision.octree, look.conventions);
    OverlayMesh mesh;
    (look.heatMap ? addHeatBoxes : addCellEdges)(mesh, view, look);
    bool hasBrokenCells = false;
    for (const OctreeView::Cell& cell : view.cells()) {
        if (cell.kind == OctreeView::Kind::Broken) {
            hasBrokenCells = true;
            mesh.addBoxEdges(cell.cube.box(), palette::fault);
            mesh.addBoxFaces(cell.cube.box(), palette::faded(palette::fault, look.heatMap ? 255 : 60));
        }
    }
    return {std::move(mesh), view.cells().empty() ? 0 : view.cells().back().depth, hasBrokenCells};
}

void addPolygons(OverlayMesh& mesh, const plb::Collision& collision, std::span<const u32> polygons, Rgba colour,
                 const Affine& world) {
    constexpr std::size_t mostOutlined = 5000;
    for (const u32 polygon : polygons) {
        if (const auto local = usableTriangle(collision, polygon)) {
            const Triangle corners{world * (*local)[0], world * (*local)[1], world * (*local)[2]};
            mesh.addTriangle(corners, palette::faded(colour, 150));
            for (int edge = 0; edge < 3 && polygons.size() <= mostOutlined; ++edge) {
                mesh.addLine(corners[edge], corners[(edge + 1) % 3], colour);
            }
        }
    }
}

} // namespace psy
