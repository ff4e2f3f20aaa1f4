#include "editor/features/collision/collision_legend.h"

#include "core/base/tr.h"
#include "core/octree/tree_stats.h"
#include "editor/features/collision/palette.h"
#include "editor/tools/view_input.h"

#include <QPainter>

namespace psy {
namespace {

using LegendMark = LegendEntry::Mark;

LegendGroup surfaceLegend(const CollisionDisplay& display, u32 materials, bool isSmall) {
    if (display.colouring == CollisionDisplay::Colouring::Slope) {
        return {isSmall ? QString() : Tr::tr("Slope"),
                {{palette::walkable, isSmall ? Tr::tr("Walkable") : Tr::tr("Walkable, up to 45°")},
                 {palette::steep, Tr::tr("Too steep")},
                 {palette::wall, Tr::tr("Wall")},
                 {palette::overhang, Tr::tr("Faces down")}}};
    }
    if (display.colouring == CollisionDisplay::Colouring::Facing) {
        return {Tr::tr("Facing"), {{palette::front, Tr::tr("Front")}, {palette::back, Tr::tr("Back")}}};
    }
    LegendGroup group{Tr::tr("Ground material"), {}, true};
    for (u32 material = 0; material < groundMaterialCount; ++material) {
        if ((materials >> material & 1) != 0) {
            group.entries.push_back({palette::materials[material], QString::number(material)});
        }
    }
    return group;
}

} // namespace

QString treeContents(const ShownTrees& trees, NodeId tree) {
    const std::size_t polygons = trees.level()[tree].collision()->polygons.size();
    const std::size_t meshes = trees.meshesIn(tree).size();
    return meshes > 1 ? Tr::tr("Polygons: %L1, from %L2 meshes").arg(polygons).arg(meshes)
                      : Tr::tr("Polygons: %L1").arg(polygons);
}

CollisionLegend::CollisionLegend(Document& document)
    : m_state(document.state<CollisionState>()), m_trees(m_state.trees()),
      m_surfaces(document.state<CollisionOverlays>()), m_cells(document.state<TreeOverlays>()) {
    document.state<ViewInput>().addSideTool(*this);
    document.state<Views>().addLegend([this](Sketch& sketch) { paint(sketch); });
}

LegendGroup CollisionLegend::cellsGroup(bool isSmall) const {
    const CollisionDisplay& display = m_state.display();
    const bool isCoarsened = m_cells.summary().isCoarsened;
    LegendGroup group{{}, {}, true};
    if (display.heatMap) {
        group.title = Tr::tr("Polygons in a leaf");
        group.note = isCoarsened ? Tr::tr("From afar, a cell stands for the fullest leaf in it.") : QString();
        for (int index = 0; index < std::ssize(leafSizeClasses); ++index) {
            group.entries.push_back({palette::heat[index], leafSizeClassName(index)});
        }
        return group;
    }
    group.title = isSmall ? Tr::tr("Octree cells, by depth") : Tr::tr("Each tile is a cell of the octree");
    if (!display.fillsTiles()) {
        return {Tr::tr("The lines are the sides of cells")};
    }
    group.note = Tr::tr("A cell with many polygons is split in eight. The colour says how many times.");
    group.note += isCoarsened ? '\n' + Tr::tr("Come closer for the small ones.") : QString();
    const int last = static_cast<int>(palette::depths.size());
    for (int depth = std::clamp(display.minDepth, 1, last); depth <= std::min(display.maxDepth, last); ++depth) {
        group.entries.push_back({palette::depthColour(depth), QString::number(depth) + (depth == last ? "+" : "")});
    }
    return group;
}

LegendGroup CollisionLegend::focusGroup(bool isSmall) const {
    const TreeOverlays::Summary& summary = m_cells.summary();
    const auto pointed = m_cells.leafUnderPointer();
    LegendGroup group;
    if ((summary.focus.size() == 1 || (pointed && !summary.focus.empty())) &&
        hasPolygons(m_trees.level().find(summary.focus.back()))) {
        group.title = m_trees.level()[summary.focus.back()].name();
        group.note = treeContents(m_trees, summary.focus.back());
    } else if (!summary.focus.empty()) {
        group.title = Tr::tr("Trees: %L1 of %L2").arg(summary.focus.size()).arg(summary.treeCount);
    } else if (!m_cells.isBehind()) {
        group.title = Tr::tr("Trees: %L1").arg(summary.treeCount);
        group.note = summary.treeCount > 1 ? Tr::tr("Point at one, or select a mesh.") : QString();
    }
    if (summary.showsCube) {
        group.entries.push_back(
            {palette::cube, isSmall ? Tr::tr("SSECube") : Tr::tr("SSECube, the outermost cell"), LegendMark::Brackets});
    }
    if (m_state.display().cube) {
        group.entries.push_back(
            {palette::bounds, isSmall ? Tr::tr("Bounds") : Tr::tr("Collision bounds"), LegendMark::Dashes});
    }
    if (summary.showsSelectedCells && !isSmall) {
        group.entries.push_back({palette::litCell, Tr::tr("Cells that hold the selection"), LegendMark::Outline});
    }
    if (pointed && m_state.display().showsTiles() && !isSmall) {
        const OctreeView::Cell leaf = m_trees.treeOf(pointed->mesh)->view.cells()[pointed->cell];
        group.entries.push_back({palette::litCell,
                                 Tr::tr("This cell: depth %1, polygons: %L2").arg(leaf.depth).arg(leaf.count),
                                 LegendMark::Outline});
    }
    return group;
}

QString CollisionLegend::warning() const {
    if (!m_cells.isBehind()) {
        return {};
    }
    if (!m_trees.failure().isEmpty()) {
        return Tr::tr("The trees cannot be built. %1").arg(m_trees.failure());
    }
    return m_cells.summary().treeCount == 0 ? Tr::tr("Building the trees…") : Tr::tr("Out of date…");
}

std::vector<LegendGroup> CollisionLegend::groups(bool isSmall) const {
    const CollisionDisplay& display = m_state.display();
    std::vector<LegendGroup> found;
    if (const QString text = warning(); !text.isEmpty()) {
        found.push_back({{}, {{selectionColour, text, LegendMark::Stripes}}});
    }
    if (display.collision) {
        found.push_back(surfaceLegend(display, m_surfaces.summary().materials, isSmall));
    }
    if (display.octree) {
        found.push_back(cellsGroup(isSmall));
    }
    if (display.octree || display.cube) {
        found.push_back(focusGroup(isSmall));
    }
    LegendGroup& faults = found.emplace_back();
    if (m_surfaces.summary().hasOutside) {
        faults.entries.push_back({palette::fault, Tr::tr("Outside the cube or bounds"), LegendMark::Stripes});
    }
    if (m_cells.summary().hasBrokenCells) {
        faults.entries.push_back({palette::fault, Tr::tr("Cell that cannot be read"), LegendMark::Stripes});
    }
    std::erase_if(found, [](const LegendGroup& group) { return group.title.isEmpty() && group.entries.empty(); });
    return found;
}

int CollisionLegend::paintSwitch(Sketch& sketch) {
    const bool isSmall = isSmallView(sketch.camera());
    const std::array names{isSmall ? Tr::tr("As built") : Tr::tr("As built for the game"), Tr::tr("As stored")};
    QPainter& painter = sketch.painter();
    painter.save();
    painter.setFont(legendFont(sketch));
    QPoint at(legendMargin, belowViewName);
    for (int side = 0; side < 2; ++side) {
        m_switch[side] = {at, painter.fontMetrics().size(0, names[side]) + (isSmall ? QSize(12, 4) : QSize(18, 8))};
        at.rx() += m_switch[side].width();
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(legendPlateColour);
    painter.drawRoundedRect(m_switch[0] | m_switch[1], 5, 5);
    painter.setBrush(QColor(62, 100, 172));
    painter.drawRoundedRect(switchArea(m_trees.isAsBuilt()), 5, 5);
    for (int side = 0; side < 2; ++side) {
        const bool isLit = m_trees.isAsBuilt() == (side == 0) || m_hoveredSide == side;
        painter.setPen(isLit ? QColor(Qt::white) : QColor(160, 168, 182));
        painter.drawText(m_switch[side], Qt::AlignCenter, names[side]);
    }
    painter.restore();
    return m_switch[0].bottom();
}

void CollisionLegend::paint(Sketch& sketch) {
    if (!m_state.display().showsAnything()) {
        return;
    }
    if (const auto pointed = m_cells.leafUnderPointer(); pointed && m_state.display().showsTiles()) {
        const Cube leaf = m_trees.treeOf(pointed->mesh)->view.cells()[pointed->cell].cube;
        sketch.box(leaf.box(), m_trees.scene()[pointed->mesh].world, toColour(palette::litCell), 2);
    }
    if (sketch.isActiveView()) {
        sketchLegend(sketch, groups(isSmallView(sketch.camera())), Qt::AlignLeft, paintSwitch(sketch) + 4);
    }
}

bool CollisionLegend::hover(const Pointer& pointer) {
    m_hoveredSide.reset();
    for (int side = 0; side < 2 && m_state.display().showsAnything(); ++side) {
        if (m_switch[side].contains(toPoint(pointer.pixel).toPoint())) {
            m_hoveredSide = side;
        }
    }
    return m_hoveredSide.has_value();
}

bool CollisionLegend::press(const Pointer& pointer) {
    if (hover(pointer)) {
        m_trees.setAsBuilt(m_hoveredSide == 0);
    }
    return m_hoveredSide.has_value();
}

QString CollisionLegend::hint() const {
    return m_hoveredSide == 0 ? Tr::tr("Click: show the joined trees that an export gives the game")
                              : Tr::tr("Click: show each mesh's own tree, as the level's file stores it");
}

} // namespace psy
