#include "editor/features/author/draw_tool.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "editor/tools/open_group.h"
#include "render/overlay.h"

namespace psy {

bool cancelsDrawing(const KeyInput& key) {
    return key.key == Qt::Key_Escape || (key.key == Qt::Key_Z && key.modifiers.testFlag(Qt::ControlModifier));
}

bool isEnter(const KeyInput& key) {
    return key.key == Qt::Key_Return || key.key == Qt::Key_Enter;
}

bool DrawTool::hover(const Pointer& pointer) {
    if (m_drawing) {
        raise(pointer);
        return true;
    }
    if (m_flat && m_flat->drawing.pointer.camera != pointer.camera) {
        m_flat.reset();
    }
    m_hovered = drawingSpotAt(m_context, pointer, pointer.shift() || m_kind == ShapeKind::Plane);
    return m_hovered.has_value();
}

void DrawTool::leave() {
    m_hovered.reset();
    m_flat.reset();
}

bool DrawTool::press(const Pointer& pointer) {
    m_flat.reset();
    m_onlyClicked = false;
    if (hover(pointer) && !m_drawing) {
        m_drawing = {{m_kind, *m_hovered, {m_hovered->point}}, pointer};
    }
    return m_drawing.has_value();
}

void DrawTool::drag(const Pointer& pointer) {
    if (!isDrawingBase()) {
        return;
    }
    ShapeDrawing& shape = m_drawing->shape;
    m_drawing->pointer = pointer;
    if (shape.isPushedIn()) {
        m_context.document.cancelPreview(); // The surface is needed whole.
    }
    if (const auto point = drawnPointAt(m_context, pointer, shape.start)) {
        const float step = drawingStep(m_context.options, pointer);
        const Vec3& start = shape.start.point;
        Vec3 end(roundedTo(point->x(), step), point->y(), roundedTo(point->z(), step));
        // A drag along a grid line makes a wall one step thick.
        for (const int axis : {0, 2}) {
            if (end[axis] == start[axis] && end[2 - axis] != start[2 - axis]) {
                end[axis] += std::copysign(step, (*point)[axis] - start[axis]);
            }
        }
        const Box3 before = shape.base();
        shape.corners = {start, end};
        if (!shape.base().isApprox(before, 0)) {
            survey();
        }
    }
    if (shape.hasBase()) {
        showPreview();
    } else {
        m_context.document.cancelPreview();
    }
}

void DrawTool::survey() {
    ShapeDrawing& shape = m_drawing->shape;
    shape.surface = surveySurface(m_context, shape.start, shape.base());
    shape.height = m_drawing->typed.isEmpty() ? shape.usualHeight() : shape.height;
}

void DrawTool::release(const Pointer& pointer) {
    drag(pointer);
    m_onlyClicked = m_drawing && !m_drawing->shape.hasBase();
    if (!m_drawing || m_onlyClicked) {
        cancel();
    } else if (m_drawing->released || m_kind == ShapeKind::Plane) {
        finish();
    } else {
        endBase(pointer, m_drawing->shape.corners.back());
    }
}

void DrawTool::endBase(const Pointer& pointer, const Vec3& grip) {
    Drawing& drawing = *m_drawing;
    if (!drawing.shape.isPushedIn()) {
        survey();
    }
    const DrawingSpot& start = drawing.shape.start;
    drawing.released = pointer;
    drawing.grip = start.frame * grip;
    // On a wall the pointer starts at the surface, so that the least push makes a window.
    drawing.releasedHeight = start.isOnWall() && drawing.shape.canBePushedIn() ? 0 : drawing.shape.height;
    if (std::abs(pointer.camera.directionTo(drawing.grip).dot(start.frame.col(1))) < 0.995F) {
        showPreview();
    } else {
        finish(true);
    }
}

std::optional<float> DrawTool::heightAt(const Pointer& pointer) const {
    constexpr float slackPixels = 5;
    const Drawing& drawing = *m_drawing;
    const Vec3 out = drawing.shape.start.frame.col(1);
    const auto from = positionOnLine(*drawing.released, drawing.grip, out);
    const auto to = positionOnLine(pointer, drawing.grip, out);
    if (!from || !to ||
        (drawing.releasedHeight == 0 && (pointer.pixel - drawing.released->pixel).norm() < slackPixels)) {
        return {};
    }
    const float height = drawing.releasedHeight + *to - *from, step = drawingStep(m_context.options, pointer);
    const std::optional<float>& farSide = drawing.shape.surface.farSide;
    if (height < 0 && drawing.shape.canBePushedIn() && farSide && std::abs(height + *farSide) < step) {
        return -*farSide;
    }
    return roundedTo(height, step) != 0 ? std::optional(roundedTo(height, step)) : std::nullopt;
}

void DrawTool::raise(const Pointer& pointer) {
    Drawing& drawing = *m_drawing;
    drawing.pointer = pointer;
    if (!drawing.typed.isEmpty()) {
        try {
            drawing.shape.height = static_cast<float>(evaluateArithmetic(drawing.typed));
        } catch (const Error&) {
            // It is still being typed.
        }
    } else if (drawing.released && drawing.released->camera == pointer.camera) {
        drawing.shape.height = heightAt(pointer).value_or(drawing.shape.height);
    } else if (drawing.released) {
        drawing.released = pointer;
        drawing.releasedHeight = drawing.shape.height;
    }
    showPreview();
}

void DrawTool::showPreview() {
    const Box3 box = m_drawing->shape.box();
    const std::optional<Box3> shown = std::exchange(m_previewed, box);
    if (!m_context.document.isPreviewing() || !shown || !shown->isApprox(box, 0) || !m_drawing->shape.isPushedIn()) {
        m_context.document.preview(m_drawing->shape.addition(m_drawing->pointer.camera));
    }
}

void DrawTool::finish(bool isFlat) {
    Document& document = m_context.document;
    const Drawing drawn = *std::exchange(m_drawing, std::nullopt);
    m_hovered.reset();
    m_isRemaking = false;
    document.edit(drawn.shape.label(), intoOpenGroup(document, drawn.shape.addition(drawn.pointer.camera)),
                  Document::Repeatable::No, [=, this, &document] {
                      if (isFlat) {
                          m_flat = {drawn, document.history().current().serial, document.selection()};
                      }
                  });
}

bool DrawTool::awaitsHeight() const {
    const Document& document = m_context.document;
    return m_flat && m_flat->serial == document.history().current().serial && m_flat->selection == document.selection();
}

void DrawTool::deactivate() {
    leave();
    cancel();
}

void DrawTool::cancel() {
    if (std::exchange(m_drawing, std::nullopt)) {
        m_context.document.cancelPreview();
    }
    if (std::exchange(m_isRemaking, false)) {
        m_context.document.redo();
    }
}

bool DrawTool::wantsKey(const KeyInput& key) const {
    return m_drawing || (awaitsHeight() && isPartOfNumber(key));
}

bool DrawTool::keyPressed(const KeyInput& key) {
    if (!m_drawing && wantsKey(key)) {
        m_drawing = std::exchange(m_flat, std::nullopt)->drawing;
        m_isRemaking = true;
        m_context.document.undo();
    }
    if (!m_drawing) {
        return false;
    }
    if (cancelsDrawing(key)) {
        cancel();
    } else if (isEnter(key) && m_drawing->shape.hasBase()) {
        finish();
    } else if (m_drawing->shape.hasBase() && typeInto(m_drawing->typed, key)) {
        raise(Pointer(m_drawing->pointer));
    }
    return !m_drawing;
}

QString DrawTool::readout() const {
    const ShapeDrawing& shape = m_drawing->shape;
    const Vec3 size = shape.base().sizes();
    const QString text = shape.goesThrough()  ? Tr::tr("%1 × %2, depth %3, right through")
                         : shape.isPushedIn() ? Tr::tr("%1 × %2, depth %3")
                                              : Tr::tr("%1 × %2, height %3");
    return text.arg(formatNumber(size.x()), formatNumber(size.z()),
                    m_drawing->typed.isEmpty() ? formatNumber(std::abs(shape.height)) : '[' + m_drawing->typed + ']');
}

void DrawTool::sketch(Sketch& sketch) const {
    if (m_drawing && m_drawing->shape.hasBase()) {
        const ShapeDrawing& shape = m_drawing->shape;
        const QColor colour = withAlpha(toColour(hoverColour), 170);
        sketch.box(shape.box(), Affine(shape.start.frame), colour);
        if (const Vec3& grip = m_drawing->grip; m_drawing->released) {
            // Shows which way the pointer has to go.
            const Vec3 arm = shape.start.frame.col(1) * 140 * sketch.camera().unitsPerPixel(grip);
            sketch.line(grip - arm, grip + arm, colour, 1.5F, Qt::DashLine);
            if (shape.canBePushedIn() && !shape.isPushedIn()) {
                sketch.label(Vec3(grip - arm), Tr::tr("push in"), toColour(hoverColour));
            }
        }
        sketchReadout(sketch, m_drawing->pointer, readout());
    } else if (m_hovered) {
        sketchSpot(sketch, *m_hovered);
    }
}

QString DrawTool::hint() const {
    if (m_drawing && m_drawing->shape.isPushedIn()) {
        return Tr::tr("Set the hole's depth, then click · Type a negative height, then Enter · Ctrl: turn snapping on "
                      "or off · Esc: cancel");
    }
    if (m_drawing && m_drawing->released) {
        return m_drawing->shape.canBePushedIn()
                   ? Tr::tr("Pull out for a solid or push in for a hole, then click · Type a height, then Enter · "
                            "Ctrl: turn snapping on or off · Esc: cancel")
                   : Tr::tr("Move up or down, then click · Type a height, then Enter · Ctrl: turn snapping on or off · "
                            "Esc: cancel");
    }
    if (awaitsHeight()) {
        return m_flat->drawing.shape.canBePushedIn()
                   ? Tr::tr("Type a height, or a negative one for a hole, then Enter · Drag: draw another")
                   : Tr::tr("Type a height, then Enter · Esc: keep this one · Drag: draw another");
    }
    return baseHint();
}

QString DrawTool::baseHint() const {
    return Tr::tr(
        "Drag on the grid or any surface: draw the base · Shift: tilt with a slope · Ctrl: turn snapping on or off");
}

} // namespace psy
