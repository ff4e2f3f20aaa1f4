#include "editor/features/shapes/outline_tool.h"

#include "core/base/tr.h"
#include "core/mesh/outline_shape.h"
#include "editor/features/shapes/path_clicks.h"
#include "editor/tools/arithmetic.h"
#include "render/overlay.h"

namespace psy {

OutlineTool::Next OutlineTool::closing(const Vec3& corner) const {
    return {corner, true, outlineProblem(m_drawing->shape.corners)};
}

bool OutlineTool::hover(const Pointer& pointer) {
    m_next.reset();
    if (!isDrawingBase()) {
        return DrawTool::hover(pointer);
    }
    m_drawing->pointer = pointer;
    const ShapeDrawing& shape = m_drawing->shape;
    const auto point = drawnPointAt(context(), pointer, shape.start);
    if (!point) {
        return true;
    }
    const float step = drawingStep(context().options, pointer);
    const Vec3 corner(roundedTo(point->x(), step), point->y(), roundedTo(point->z(), step));
    // The last corner again is the second half of a double click.
    for (const Vec3& end : {shape.corners.front(), shape.corners.back()}) {
        if ((end.x() == corner.x() && end.z() == corner.z()) || pointsAt(pointer, shape.start.frame * end)) {
            m_next = shape.corners.size() < 3 ? std::nullopt : std::optional(closing(end));
            return true;
        }
    }
    Shape longer{.kind = ShapeKind::Outline, .path = {shape.corners}};
    longer.path.points.push_back(corner);
    const bool isRefused = longer.path.points.size() > ShapePath::maxPoints || crossesItself(longer.path.points, false);
    m_next = {corner, false, isRefused ? shapeProblem(longer) : QString()};
    return true;
}

void OutlineTool::release(const Pointer& pointer) {
    if (!isDrawingBase()) {
        DrawTool::release(pointer);
        return;
    }
    hover(pointer);
    if (!m_next || !m_next->refusal.isEmpty()) {
        return;
    }
    if (const Next next = *std::exchange(m_next, std::nullopt); next.closes) {
        endBase(pointer, next.corner);
    } else {
        m_drawing->shape.corners.push_back(next.corner);
    }
}

bool OutlineTool::keyPressed(const KeyInput& key) {
    if (!isDrawingBase() || cancelsDrawing(key)) {
        return DrawTool::keyPressed(key);
    }
    std::vector<Vec3>& corners = m_drawing->shape.corners;
    const Pointer pointer = m_drawing->pointer;
    if (key.key == Qt::Key_Backspace && corners.size() == 1) {
        cancel();
    } else if (key.key == Qt::Key_Backspace) {
        corners.pop_back();
        hover(pointer);
    } else if (isEnter(key)) {
        m_next = closing(corners.front());
        if (m_next->refusal.isEmpty()) {
            endBase(pointer, drawnPointAt(context(), pointer, m_drawing->shape.start).value_or(corners.back()));
        }
    }
    return !isDrawingBase();
}

void OutlineTool::sketch(Sketch& sketch) const {
    if (!isDrawingBase()) {
        DrawTool::sketch(sketch);
        return;
    }
    const ShapeDrawing& shape = m_drawing->shape;
    std::vector<Vec3> corners;
    corners.reserve(shape.corners.size() + 1);
    for (const Vec3& corner : shape.corners) {
        corners.emplace_back(shape.start.frame * corner);
    }
    sketchClickedPoints(sketch, corners);
    if (m_next) {
        const bool isRefused = !m_next->refusal.isEmpty();
        const QColor colour = isRefused ? refusedColour : toColour(hoverColour);
        const Vec3 next = m_next->closes ? corners.front() : Vec3(shape.start.frame * m_next->corner);
        sketch.line(corners.back(), next, colour, 2);
        sketch.line(next, corners.front(), withAlpha(colour, 140), 1.5F, Qt::DashLine);
        sketch.dot(next, colour, m_next->closes ? 7 : 4);
        sketchReadout(sketch, m_drawing->pointer,
                      isRefused        ? m_next->refusal
                      : m_next->closes ? Tr::tr("Close the outline")
                                       : formatNumber((next - corners.back()).norm(), 0),
                      isRefused ? refusedColour : QColor(Qt::white));
        corners.push_back(next);
    }
    sketch.polygon(corners, withAlpha(toColour(hoverColour), 50));
}

QString OutlineTool::baseHint() const {
    return m_drawing ? Tr::tr("Click: add a corner · The first corner or Enter: close it · Backspace: take one back · "
                              "Esc: cancel")
                     : Tr::tr("Click on the grid or any surface: the first corner · Shift: tilt with a slope · Ctrl: "
                              "turn snapping on or off");
}

} // namespace psy
