#include "editor/features/author/place_tool.h"

#include "core/author/place_edits.h"
#include "core/base/tr.h"
#include "editor/document/selection_edits.h"
#include "render/overlay.h"

#include <QFileInfo>

namespace psy {
namespace {

std::optional<SurfaceHit> landingAt(const ToolContext& context, const Pointer& pointer) {
    auto hit = context.picker.surfaceOrGrid(pointer.camera, pointer.pixel);
    if (hit) {
        hit->point = pointOnSurface(*hit, context.options.snaps(pointer) ? context.options.gridStep : 1);
    }
    return hit;
}

} // namespace

Vec3 pointOnSurface(const SurfaceHit& hit, float step) {
    int axis = 0;
    if (hit.normal.cwiseAbs().maxCoeff(&axis) < 0.99999F) {
        return hit.point;
    }
    Vec3 point = hit.point.unaryExpr([&](float value) { return roundedTo(value, step); });
    point[axis] = hit.node == noNode ? 0 : hit.corners[0][axis];
    return point;
}

Placeable placeableEntity(const QString& label, const QString& scriptClass, float lift) {
    return {label, lift, [=](Level& level, NodeId near, const Vec3& position) {
                return addEntity(level, near, scriptClass, Affine(Eigen::Translation3f(position)));
            }};
}

Placeable placeableProp(const QString& modelPath) {
    return {QFileInfo(QString(modelPath).replace('\\', '/')).completeBaseName(), 0,
            [=](Level& level, NodeId near, const Vec3& position) {
                return addProp(level, near, modelPath, Affine(Eigen::Translation3f(position)));
            }};
}

Placeable placeableLight(u32 type) {
    const bool isSpot = type == plb::Light::spot;
    return {isSpot ? Tr::tr("Spot light") : Tr::tr("Point light"), isSpot ? 350.0F : 150.0F,
            [=](Level& level, NodeId near, const Vec3& position) { return addLight(level, near, type, position); }};
}

void placeAt(const ToolContext& context, const Placeable& thing, const Pointer& pointer) {
    if (const auto hit = landingAt(context, pointer)) {
        context.document.edit(Tr::tr("Add %1").arg(thing.label), [thing, hit](Edit& edit) {
            edit.selection = {thing.add(edit.level, placeForNewNodes(edit), hit->point + hit->normal * thing.lift)};
        });
    }
}

bool PlaceTool::hover(const Pointer& pointer) {
    m_hovered = landingAt(m_context, pointer);
    return m_hovered.has_value();
}

void PlaceTool::release(const Pointer& pointer) {
    placeAt(m_context, *m_thing, pointer);
}

void PlaceTool::sketch(Sketch& sketch) const {
    if (m_hovered) {
        const Vec3 at = m_hovered->point + m_hovered->normal * m_thing->lift;
        sketch.line(m_hovered->point, at, toColour(hoverColour), 1.5F, Qt::DashLine);
        sketch.dot(m_hovered->point, toColour(hoverColour), 3);
        sketch.dot(at, toColour(selectionColour), 5);
        sketch.label(at, m_thing->label);
    }
}

QString PlaceTool::hint() const {
    return Tr::tr("Click a surface: place %1 · Ctrl: turn snapping on or off").arg(m_thing->label);
}

} // namespace psy
