#include "editor/features/collision/pick_tools.h"

#include "core/base/tr.h"
#include "core/collision/polygon_edits.h"
#include "core/octree/coverage.h"
#include "render/overlay.h"

#include <numeric>

namespace psy {
namespace {

constexpr float clickSlackPixels = 4;

bool isCutAway(const CollisionDisplay& display, const Vec3& point) {
    return display.section && display.section->plane().dot(point.homogeneous()) < 0;
}

Ray rayInMesh(const Placed& placed, const Ray& ray) {
    const Affine toLocal = placed.world.inverse();
    return {toLocal * ray.origin(), toLocal.linear() * ray.direction()};
}

Triangle placedTriangle(const Placed& placed, const Triangle& corners) {
    return {placed.world * corners[0], placed.world * corners[1], placed.world * corners[2]};
}

/// The shown meshes with collision whose `boxOf` a ray meets, nearest first.
template <class BoxOf>
std::vector<std::pair<float, const Placed*>> solidsAlong(const PlacedScene& scene, const Ray& ray, const BoxOf& boxOf) {
    std::vector<std::pair<float, const Placed*>> met;
    for (const Placed& placed : scene.nodes()) {
        if (const auto span =
                placed.shown && hasPolygons(placed.node) ? raySpanInBox(ray, boxOf(placed)) : std::nullopt) {
            met.emplace_back((*span)[0], &placed);
        }
    }
    std::sort(met.begin(), met.end());
    return met;
}

PolygonsByMesh combinedPolygons(PolygonsByMesh picked, const PolygonsByMesh& more, const Pointer& pointer) {
    if (!pointer.shift() && !pointer.control()) {
        return more;
    }
    for (const auto& [mesh, polygons] : more) {
        const std::vector<u32> before = std::exchange(picked[mesh], {});
        const auto out = std::back_inserter(picked[mesh]);
        if (pointer.control()) {
            std::set_symmetric_difference(before.begin(), before.end(), polygons.begin(), polygons.end(), out);
        } else {
            std::set_union(before.begin(), before.end(), polygons.begin(), polygons.end(), out);
        }
    }
    return picked;
}

} // namespace

std::optional<PolygonHit> collisionUnder(const PlacedScene& scene, const Ray& ray, const CollisionDisplay& display) {
    const bool showsBacks = display.wireframe || display.colouring == CollisionDisplay::Colouring::Facing;
    std::array<float, 2> nearest{std::numeric_limits<float>::infinity(), std::numeric_limits<float>::infinity()};
    std::array<std::optional<PolygonHit>, 2> hits;
    for (const auto& [enter, placed] :
         solidsAlong(scene, ray, [](const Placed& solid) { return grownBox(solid.bounds, 1); })) {
        const plb::Collision& collision = *placed->node->collision();
        const Ray local = rayInMesh(*placed, ray);
        for (u32 polygon = 0; polygon < collision.polygons.size() && enter < nearest[0]; ++polygon) {
            const auto corners = usableTriangle(collision, polygon);
            const auto distance = corners ? rayDistanceToTriangle(local, *corners) : std::nullopt;
            const int side = distance && !showsBacks && frontNormal(*corners).dot(local.direction()) > 0 ? 1 : 0;
            if (distance && *distance < nearest[side] && !isCutAway(display, ray.pointAt(*distance))) {
                nearest[side] = *distance;
                hits[side] = {placed->node->id, polygon, ray.pointAt(*distance), placedTriangle(*placed, *corners)};
            }
        }
    }
    return hits[0] ? hits[0] : hits[1];
}

void PolygonTool::activate() {
    m_state.changeDisplay([](CollisionDisplay& display) {
        display.collision = true;
        display.heatMap = false;
    });
}

bool PolygonTool::hover(const Pointer& pointer) {
    m_hovered = collisionUnder(m_context.picker.scene(), pointer.ray(), m_state.display());
    return true;
}

bool PolygonTool::press(const Pointer& pointer) {
    m_rectangle = {pointer.pixel, pointer.pixel};
    return true;
}

bool PolygonTool::isRectangle() const {
    return m_rectangle && ((*m_rectangle)[1] - (*m_rectangle)[0]).norm() > clickSlackPixels;
}

PolygonsByMesh PolygonTool::polygonsIn(const Frustum& frustum) const {
    PolygonsByMesh found;
    for (const Placed& placed : m_context.picker.scene().nodes()) {
        if (!placed.shown || !hasPolygons(placed.node) || !frustum.mayTouch(placed.bounds) ||
            (m_state.display().selectedOnly && !m_context.document.isSelected(placed.node->id))) {
            continue;
        }
        const plb::Collision& collision = *placed.node->collision();
        for (u32 polygon = 0; polygon < collision.polygons.size(); ++polygon) {
            const auto corners = usableTriangle(collision, polygon);
            if (corners && !isCutAway(m_state.display(), placed.world * middleOf(*corners)) &&
                frustum.touches(placedTriangle(placed, *corners))) {
                found[placed.node->id].push_back(polygon);
            }
        }
    }
    return found;
}

void PolygonTool::release(const Pointer& pointer) {
    PolygonsByMesh found;
    if (isRectangle()) {
        found = polygonsIn({pointer.camera, (*m_rectangle)[0], pointer.pixel});
    } else if (const auto hit = collisionUnder(m_context.picker.scene(), pointer.ray(), m_state.display())) {
        found[hit->mesh] = {hit->polygon};
    }
    m_rectangle.reset();
    m_state.pickPolygons(combinedPolygons(m_state.polygons(), found, pointer));
}

bool PolygonTool::wantsKey(const KeyInput& key) const {
    return (key.key == Qt::Key_A && key.modifiers == Qt::ControlModifier) || key.key == Qt::Key_Delete ||
           (key.key == Qt::Key_Escape && !m_state.polygons().empty());
}

void PolygonTool::pickAll() {
    const Level& level = m_context.document.committed();
    NodeIds meshes;
    for (const auto& [mesh, polygons] : m_state.polygons()) {
        meshes.push_back(mesh);
    }
    PolygonsByMesh all;
    for (const NodeId mesh : meshes.empty() ? editableMeshes(level, m_context.document.selection()) : meshes) {
        all[mesh].resize(level[mesh].collision() ? level[mesh].collision()->polygons.size() : 0);
        std::iota(all[mesh].begin(), all[mesh].end(), 0);
    }
    m_state.pickPolygons(std::move(all));
}

bool PolygonTool::keyPressed(const KeyInput& key) {
    if (m_rectangle) {
        return false;
    }
    m_hovered.reset();
    if (key.key == Qt::Key_Delete) {
        m_state.editPolygons(Tr::tr("Delete Collision Polygons"), removePolygons);
    } else if (key.key == Qt::Key_Escape) {
        m_state.pickPolygons({});
    } else {
        pickAll();
    }
    return false;
}

void PolygonTool::sketch(Sketch& sketch) const {
    const Node* node = m_hovered ? m_context.document.level().find(m_hovered->mesh) : nullptr;
    if (isRectangle() && sketch.isActiveView()) {
        const auto [from, to] = *m_rectangle;
        sketch.polygon(std::array{from, Vec2(to.x(), from.y()), to, Vec2(from.x(), to.y())}, QColor(255, 255, 255, 24),
                       Qt::white);
    } else if (hasPolygons(node) && m_hovered->polygon < node->collision()->polygons.size()) {
        sketch.polygon(m_hovered->corners, withAlpha(toColour(hoverColour), 60), toColour(hoverColour));
        const float slopeDegrees =
            toDegrees(std::acos(std::clamp(frontNormal(m_hovered->corners).normalized().y(), -1.0F, 1.0F)));
        sketch.label(m_hovered->point,
                     Tr::tr("Polygon %1 · slope %2° · material %3")
                         .arg(m_hovered->polygon)
                         .arg(qRound(slopeDegrees))
                         .arg(groundMaterialOf(node->collision()->polygons[m_hovered->polygon].surface)));
    }
}

QString PolygonTool::hint() const {
    return Tr::tr("Click or drag: pick polygons (%L1 now) · Shift: add · Ctrl: toggle · Ctrl+A: whole mesh")
        .arg(m_state.polygonCount());
}

void CellTool::activate() {
    m_state.changeDisplay([](CollisionDisplay& display) { display.octree = true; });
}

std::optional<CellOfMesh> CellTool::cellUnder(const Ray& ray) const {
    const PlacedScene& scene = m_context.picker.scene();
    const CollisionDisplay& display = m_state.display();
    // Lines hide nothing, so the cell meant is the one at the surface. The boxes of the heat map do.
    const auto surface = display.heatMap ? std::nullopt : collisionUnder(scene, ray, display);
    const auto cubeInWorld = [&](const Placed& placed) {
        return transformedBox(placed.world,
                              cubeOf(placed.node->collision()->octree, scene.level().conventions.cube).box());
    };
    std::optional<CellOfMesh> found;
    float nearest = std::numeric_limits<float>::infinity();
    for (const auto& [enter, placed] : solidsAlong(scene, ray, cubeInWorld)) {
        const bool isWanted = surface ? placed->node->id == surface->mesh : enter < nearest;
        const auto tree = isWanted ? m_state.treeOf(placed->node->id) : nullptr;
        const Ray local = rayInMesh(*placed, ray);
        const float target = surface ? (surface->point - ray.origin()).dot(ray.direction()) : 0;
        for (const OctreeView::Cell& cell :
             tree ? std::span(tree->view.cells()) : std::span<const OctreeView::Cell>()) {
            const bool isShown =
                cell.depth == display.maxDepth || (cell.kind != OctreeView::Kind::Node &&
                                                   cell.depth >= display.minDepth && cell.depth < display.maxDepth);
            const auto span = isShown ? raySpanInBox(local, grownBox(cell.cube.box(), boundsSlack)) : std::nullopt;
            if (span && (*span)[0] < nearest && (!surface || ((*span)[0] <= target && target <= (*span)[1])) &&
                !(isCutAway(display, ray.pointAt((*span)[0])) && isCutAway(display, ray.pointAt((*span)[1])))) {
                nearest = (*span)[0];
                found = {placed->node->id, tree->view.positionOf(cell)};
            }
        }
    }
    return found;
}

bool CellTool::hover(const Pointer& pointer) {
    m_hovered = cellUnder(pointer.ray());
    return true;
}

bool CellTool::press(const Pointer& pointer) {
    std::optional<CellOfMesh> cell = cellUnder(pointer.ray());
    const auto lastClick = std::exchange(m_lastClick, pointer.pixel);
    if (const auto picked = m_state.cell();
        picked && picked->cell != 0 && lastClick && (*lastClick - pointer.pixel).norm() <= clickSlackPixels) {
        cell = {picked->mesh, m_state.treeOf(picked->mesh)->view.cells()[picked->cell].parent};
    }
    m_hovered.reset();
    cell ? m_state.pickCell(*cell) : m_state.pickPolygons({});
    return true;
}

void CellTool::sketch(Sketch& sketch) const {
    const auto shown = m_hovered ? m_hovered : m_state.cell();
    const auto tree = shown ? m_state.treeOf(shown->mesh) : nullptr;
    if (tree && shown->cell < tree->view.cells().size()) {
        const OctreeView::Cell& cell = tree->view.cells()[shown->cell];
        const Affine& world = m_context.picker.scene()[shown->mesh].world;
        if (shown != m_state.cell()) {
            sketch.box(cell.cube.box(), world, toColour(hoverColour));
        }
        sketch.label(Vec3(world * (cell.cube.centre() + Vec3::UnitY() * cell.cube.edge / 2)),
                     Tr::tr("%1 · depth %2").arg(cellMeaning(cell)).arg(cell.depth));
    }
}

QString CellTool::hint() const {
    return Tr::tr("Click a cell: light up its polygons · Click again: the node above");
}

QString cellMeaning(const OctreeView::Cell& cell) {
    if (cell.kind == OctreeView::Kind::Broken) {
        return ((cell.entry & plb::OctreeNode::leafFlag) != 0 ? Tr::tr("Leaf %1: out of range")
                                                              : Tr::tr("Node %1: out of range or repeated"))
            .arg(cell.index());
    }
    return (cell.kind == OctreeView::Kind::Leaf ? Tr::tr("Leaf %1, polygons: %2") : Tr::tr("Node %1, cells: %2"))
        .arg(cell.index())
        .arg(cell.count);
}

} // namespace psy
