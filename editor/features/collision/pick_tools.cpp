#include "editor/features/collision/pick_tools.h"

#include "core/base/tr.h"
#include "core/collision/polygon_edits.h"
#include "core/octree/coverage.h"
#include "editor/tools/views.h"
#include "render/overlay.h"

namespace psy {
namespace {

constexpr float clickSlackPixels = 4;

ElementsByNode combinedPolygons(ElementsByNode picked, const ElementsByNode& more, const Pointer& pointer) {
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

std::optional<SurfaceHit> collisionUnder(const Picker& picker, const Ray& ray, const CollisionDisplay& display) {
    RayFilter filter{.collision = true,
                     .backs = display.wireframe || display.colouring == CollisionDisplay::Colouring::Facing};
    auto hit = picker.surface(ray, filter);
    return hit || std::exchange(filter.backs, true) ? hit : picker.surface(ray, filter);
}

void PolygonTool::activate() {
    m_state.changeDisplay([](CollisionDisplay& display) {
        display.collision = true;
        display.heatMap = false;
    });
}

bool PolygonTool::hover(const Pointer& pointer) {
    m_hoveredIn = m_context.document.history().current().serial;
    m_hovered = collisionUnder(m_context.picker, pointer.ray(), m_state.display());
    return true;
}

bool PolygonTool::press(const Pointer& pointer) {
    m_rectangle = {pointer.pixel, pointer.pixel};
    return true;
}

bool PolygonTool::isRectangle() const {
    return m_rectangle && ((*m_rectangle)[1] - (*m_rectangle)[0]).norm() > clickSlackPixels;
}

ElementsByNode PolygonTool::polygonsIn(const Frustum& frustum) const {
    const Section section = m_context.document.state<Views>().section();
    ElementsByNode found;
    for (const Placed& placed : m_context.picker.scene().nodes()) {
        if (!placed.shown || !hasPolygons(placed.node) || !frustum.mayTouch(placed.bounds) ||
            (m_state.display().selectedOnly && !m_context.document.isSelected(placed.node->id))) {
            continue;
        }
        const plb::Collision& collision = *placed.node->collision();
        for (u32 polygon = 0; polygon < collision.polygons.size(); ++polygon) {
            const auto corners = usableTriangle(collision, polygon);
            if (corners && section.keeps(placed.world * middleOf(*corners)) &&
                frustum.touches(placedCorners(placed.world, *corners))) {
                found[placed.node->id].push_back(polygon);
            }
        }
    }
    return found;
}

void PolygonTool::release(const Pointer& pointer) {
    ElementsByNode found;
    if (isRectangle()) {
        found = polygonsIn({pointer.camera, (*m_rectangle)[0], pointer.pixel});
    } else if (const auto hit = collisionUnder(m_context.picker, pointer.ray(), m_state.display())) {
        found[hit->node] = {hit->face};
    }
    m_rectangle.reset();
    m_state.pickPolygons(combinedPolygons(m_state.polygons(), found, pointer));
}

/// With no polygons picked, these two would otherwise act on whole objects.
bool PolygonTool::wantsKey(const KeyInput& key) const {
    return m_state.polygons().empty() &&
           ((key.key == Qt::Key_A && key.modifiers == Qt::ControlModifier) || key.key == Qt::Key_Delete);
}

bool PolygonTool::keyPressed(const KeyInput& key) {
    if (!m_rectangle && key.key == Qt::Key_A) {
        const Level& level = m_context.document.committed();
        ElementsByNode all;
        for (const NodeId mesh : editableMeshes(level, m_context.document.selection())) {
            all[mesh] = polygonElements().all(level[mesh]);
        }
        m_state.pickPolygons(std::move(all));
    }
    return false;
}

void PolygonTool::sketch(Sketch& sketch) const {
    const Node* node = m_hovered && m_hoveredIn == m_context.document.history().current().serial
                           ? m_context.document.level().find(m_hovered->node)
                           : nullptr;
    if (isRectangle() && sketch.isActiveView()) {
        const auto [from, to] = *m_rectangle;
        sketch.polygon(std::array{from, Vec2(to.x(), from.y()), to, Vec2(from.x(), to.y())}, QColor(255, 255, 255, 24),
                       Qt::white);
    } else if (hasPolygons(node) && m_hovered->face < node->collision()->polygons.size()) {
        sketch.polygon(m_hovered->corners, withAlpha(toColour(hoverColour), 60), toColour(hoverColour));
        const float slopeDegrees =
            toDegrees(std::acos(std::clamp(frontNormal(m_hovered->corners).normalized().y(), -1.0F, 1.0F)));
        sketch.label(m_hovered->point,
                     Tr::tr("Polygon %1 · slope %2° · material %3")
                         .arg(m_hovered->face)
                         .arg(qRound(slopeDegrees))
                         .arg(groundMaterialOf(node->collision()->polygons[m_hovered->face].surface)));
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
    const CollisionDisplay& display = m_state.display();
    // A tile is the cell at the surface, while the boxes of the heat map hide that.
    const auto surface = display.showsHeatBoxes() ? std::nullopt : collisionUnder(m_context.picker, ray, display);
    if (!surface) {
        return display.cellBoxes ? firstCellAlong(ray) : std::nullopt;
    }
    std::optional<CellOfMesh> found = m_state.trees().leafAt(surface->node, surface->face, surface->point);
    if (!found) {
        return {};
    }
    const auto tree = m_state.trees().treeOf(found->mesh);
    while (tree->view.cells()[found->cell].depth > display.maxDepth) {
        found->cell = tree->view.cells()[found->cell].parent;
    }
    return tree->view.cells()[found->cell].depth >= display.minDepth ? found : std::nullopt;
}

std::optional<CellOfMesh> CellTool::firstCellAlong(const Ray& ray) const {
    const ShownTrees& trees = m_state.trees();
    const CollisionDisplay& display = m_state.display();
    const Section section = m_context.document.state<Views>().section();
    const auto cubeInWorld = [&](const Placed& placed) {
        return !hasPolygons(placed.node)
                   ? Box3()
                   : transformedBox(placed.world,
                                    cubeOf(placed.node->collision()->octree, trees.level().conventions.cube).box());
    };
    std::optional<CellOfMesh> found;
    float nearest = std::numeric_limits<float>::infinity();
    for (const auto& [enter, placed] : Picker(trees.scene()).meshesAlong(ray, cubeInWorld)) {
        const auto tree = enter < nearest ? trees.treeOf(placed->node->id) : nullptr;
        const Ray local = rayInNode(*placed, ray);
        for (const OctreeView::Cell& cell :
             tree ? std::span(tree->view.cells()) : std::span<const OctreeView::Cell>()) {
            const bool isShown =
                cell.depth == display.maxDepth || (cell.kind != OctreeView::Kind::Node &&
                                                   cell.depth >= display.minDepth && cell.depth < display.maxDepth);
            const auto span = isShown ? raySpanInBox(local, grownBox(cell.cube.box(), boundsSlack)) : std::nullopt;
            if (span && (*span)[0] < nearest && section.keptPart(ray.pointAt((*span)[0]), ray.pointAt((*span)[1]))) {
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
        cell = {picked->mesh, m_state.trees().treeOf(picked->mesh)->view.cells()[picked->cell].parent};
    }
    m_hovered.reset();
    cell ? m_state.pickCell(*cell) : m_state.dropCell();
    return true;
}

void CellTool::sketch(Sketch& sketch) const {
    const auto shown = m_hovered ? m_hovered : m_state.cell();
    const auto tree = shown ? m_state.trees().treeOf(shown->mesh) : nullptr;
    if (tree && shown->cell < tree->view.cells().size()) {
        const OctreeView::Cell& cell = tree->view.cells()[shown->cell];
        const Affine& world = m_state.trees().scene()[shown->mesh].world;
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
