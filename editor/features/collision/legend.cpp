#include "editor/features/collision/legend.h"

#include "core/base/tr.h"
#include "core/octree/tree_stats.h"
#include "editor/features/collision/palette.h"

#include <QPainter>

namespace psy {
namespace {

constexpr int legendPadding = 8;
constexpr int swatchSide = 11;

LegendGroup surfaceLegend(const CollisionDisplay& display, u32 materials) {
    if (display.colouring == CollisionDisplay::Colouring::Slope) {
        return {Tr::tr("Slope"),
                {{palette::walkable, Tr::tr("Walkable, up to 45°")},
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
            group.entries.emplace_back(palette::materials[material], QString::number(material));
        }
    }
    return group;
}

LegendGroup cellsLegend(const CollisionDisplay& display, const CollisionOverlays::Summary& summary) {
    LegendGroup group{{}, {}, true};
    if (display.heatMap) {
        group.title = summary.isCoarsened ? Tr::tr("Polygons in a leaf (far cells show their fullest)")
                                          : Tr::tr("Polygons in a leaf");
        for (int index = 0; index < std::ssize(leafSizeClasses); ++index) {
            group.entries.emplace_back(palette::heat[index], leafSizeClassName(index));
        }
        return group;
    }
    group.title = summary.isCoarsened ? Tr::tr("Cell depth (come closer for more)") : Tr::tr("Cell depth");
    for (int depth = display.minDepth; depth <= std::min(display.maxDepth, summary.depth); ++depth) {
        group.entries.emplace_back(palette::depthColour(depth), QString::number(depth));
    }
    return group;
}

int scaleStep(const QFontMetrics& metrics, const LegendGroup& group) {
    int step = 20;
    for (const auto& [colour, name] : group.entries) {
        step = std::max(step, metrics.horizontalAdvance(name) + 4);
    }
    return step;
}

QSize legendGroupSize(const QFontMetrics& metrics, const LegendGroup& group) {
    const auto count = static_cast<int>(group.entries.size());
    int width = std::max(metrics.horizontalAdvance(group.title), group.isScale ? count * scaleStep(metrics, group) : 0);
    for (const auto& [colour, name] : group.entries) {
        width = std::max(width, swatchSide + 6 + metrics.horizontalAdvance(name));
    }
    return {width, metrics.height() * (group.isScale ? 2 : 1 + count) + (group.isScale ? swatchSide + 2 : 0)};
}

void drawLegendGroup(QPainter& painter, const LegendGroup& group, QPoint at) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height();
    const int step = scaleStep(metrics, group);
    painter.setPen(QColor(160, 168, 182));
    painter.drawText(at + QPoint(0, metrics.ascent()), group.title);
    at.ry() += line;
    painter.setPen(Qt::white);
    for (const auto& [colour, name] : group.entries) {
        const QColor fill = withAlpha(toColour(colour), colour.a == 0 ? 0 : 255);
        if (group.isScale) {
            painter.fillRect(QRect(at + QPoint(0, 1), QSize(step - 1, swatchSide)), fill);
            painter.drawText(QRect(at + QPoint(0, swatchSide + 2), QSize(step, line)), Qt::AlignCenter, name);
            at.rx() += step;
        } else {
            painter.fillRect(QRect(at + QPoint(0, (line - swatchSide) / 2), QSize(swatchSide, swatchSide)), fill);
            painter.drawText(at + QPoint(colour.a == 0 ? 0 : swatchSide + 6, metrics.ascent()), name);
            at.ry() += line;
        }
    }
}

} // namespace

std::vector<LegendGroup> collisionLegend(const CollisionDisplay& display, const CollisionOverlays::Summary& summary) {
    std::vector<LegendGroup> groups;
    if (display.collision) {
        groups.push_back(surfaceLegend(display, summary.materials));
    }
    if (display.octree) {
        groups.push_back(cellsLegend(display, summary));
    }
    if (display.cube) {
        groups.push_back(
            {Tr::tr("Boxes"), {{palette::cube, Tr::tr("SSECube")}, {palette::bounds, Tr::tr("Collision bounds")}}});
    }
    LegendGroup faults{Tr::tr("Faults")};
    if (summary.hasOutside) {
        faults.entries.emplace_back(palette::fault, Tr::tr("Outside the cube or bounds"));
    }
    if (summary.hasBrokenCells) {
        faults.entries.emplace_back(palette::fault, Tr::tr("Cell that cannot be read"));
    }
    groups.push_back(faults);
    std::erase_if(groups, [](const LegendGroup& group) { return group.entries.empty(); });
    return groups;
}

void sketchLegend(Sketch& sketch, const std::vector<LegendGroup>& groups, Qt::AlignmentFlag side) {
    if (groups.empty() || !sketch.isActiveView()) {
        return;
    }
    QPainter& painter = sketch.painter();
    QSize size(0, legendPadding);
    for (const LegendGroup& group : groups) {
        const QSize own = legendGroupSize(painter.fontMetrics(), group);
        size = {std::max(size.width(), own.width() + 2 * legendPadding), size.height() + own.height() + legendPadding};
    }
    QPoint at(side == Qt::AlignLeft ? legendPadding : (static_cast<int>(sketch.camera().size.x()) - size.width()) / 2,
              legendPadding);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(18, 20, 25, 215));
    painter.drawRoundedRect(QRect(at, size), 5, 5);
    at += QPoint(legendPadding, legendPadding);
    for (const LegendGroup& group : groups) {
        drawLegendGroup(painter, group, at);
        at.ry() += legendGroupSize(painter.fontMetrics(), group).height() + legendPadding;
    }
}

} // namespace psy
