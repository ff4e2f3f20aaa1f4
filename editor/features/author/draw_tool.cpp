#include "editor/features/author/draw_tool.h"

#include "core/author/place_edits.h"
#include "core/author/shape_edits.h"
#include "core/base/error.h"
#include "core/project/new_level.h"
#include "editor/document/selection_edits.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "render/overlay.h"

namespace psy {
namespace {

constexpr float usualStepRise = 25;
/// Keeps a plane from flickering against the surface that it was drawn on.
constexpr float planeLift = 1;
/// Sets new shapes off from the floor, which has the same texture.
constexpr std::array<float, 4> blockOutTint{0.68F, 0.85F, 1, 1};

/// The turns that make a shape's -Z point most nearly along `direction`.
int quarterTurnsTowards(const Vec3& direction) {
    return std::abs(direction.z()) >= std::abs(direction.x()) ? (direction.z() < 0 ? 0 : 2)
                                                              : (direction.x() < 0 ? 1 : 3);
}

bool isAlongAxes(const Mat3& frame) {
    return frame.cwiseAbs().sum() == 3;
}

Mat3 frameOnSurface(const Vec3& normal) {
    const Vec3 up = normal.cwiseAbs().maxCoeff() > 0.99999F ? Vec3(normal.array().round()) : normal;
    const Vec3 right = std::abs(up.y()) == 1 ? Vec3::UnitX() : Vec3::UnitY().cross(up).normalized();
    return (Mat3() << right, up, right.cross(up)).finished();
}

} // namespace

Box3 DrawTool::Drawing::box() const {
    return Box3(start.point).extend(end + Vec3(0, height, 0));
}

float DrawTool::stepFor(const Pointer& pointer) const {
    return pointer.control() ? 1 : m_context.options.gridStep;
}

float DrawTool::usualHeight() const {
    return m_kind == ShapeKind::Plane                               ? 0
           : m_kind == ShapeKind::Room || m_kind == ShapeKind::Arch ? 400
           : m_kind                                                 ? 100
                                                                    : 200;
}

std::optional<DrawTool::Spot> DrawTool::spotAt(const Pointer& pointer) const {
    const auto hit = m_context.picker.surfaceOrGrid(pointer.camera, pointer.pixel);
    if (!hit) {
        return {};
    }
    const Mat3 frame = frameOnSurface(hit->normal);
    const Vec3 point = frame.transpose() * hit->point;
    const float level = frame.col(1).dot(hit->node == noNode ? Vec3::Zero() : hit->corners[0]);
    return Spot{frame, {roundedTo(point.x(), stepFor(pointer)), level, roundedTo(point.z(), stepFor(pointer))}};
}

bool DrawTool::hover(const Pointer& pointer) {
    if (m_drawing) {
        raise(pointer);
        return true;
    }
    if (m_flat && m_flat->drawing.pointer.camera != pointer.camera) {
        m_flat.reset();
    }
    m_hovered = spotAt(pointer);
    return m_hovered.has_value();
}

void DrawTool::leave() {
    m_hovered.reset();
    m_flat.reset();
}

bool DrawTool::press(const Pointer& pointer) {
    m_flat.reset();
    if (hover(pointer) && !m_drawing) {
        m_drawing = {*m_hovered, m_hovered->point, usualHeight(), pointer};
    }
    return m_drawing.has_value();
}

void DrawTool::drag(const Pointer& pointer) {
    if (!m_drawing || m_drawing->released) {
        return;
    }
    const auto& [frame, start] = m_drawing->start;
    m_drawing->pointer = pointer;
    if (const auto onPlane = positionOnPlane(pointer, frame * start, frame.col(1))) {
        const float step = stepFor(pointer);
        const Vec3 point = frame.transpose() * *onPlane;
        Vec3& end = m_drawing->end = {roundedTo(point.x(), step), start.y(), roundedTo(point.z(), step)};
        // A drag along a grid line makes a wall one step thick.
        for (const int axis : {0, 2}) {
            if (m_drawing->hasBase() && end[axis] == start[axis]) {
                end[axis] += std::copysign(step, point[axis] - start[axis]);
            }
        }
    }
    if (m_drawing->hasBase()) {
        m_context.document.preview(addition());
    } else {
        m_context.document.cancelPreview();
    }
}

void DrawTool::release(const Pointer& pointer) {
    drag(pointer);
    m_onlyClicked = m_drawing && !m_drawing->hasBase();
    if (!m_drawing || m_onlyClicked) {
        cancel();
        return;
    }
    const Mat3& frame = m_drawing->start.frame;
    const bool showsHeight = std::abs(pointer.camera.directionTo(frame * m_drawing->end).dot(frame.col(1))) < 0.995F;
    if (m_drawing->released || m_kind == ShapeKind::Plane) {
        finish();
        return;
    }
    m_drawing->released = pointer;
    if (!showsHeight) {
        finish(true);
    }
}

void DrawTool::raise(const Pointer& pointer) {
    Drawing& drawing = *m_drawing;
    const Mat3& frame = drawing.start.frame;
    drawing.pointer = pointer;
    if (!drawing.typed.isEmpty()) {
        try {
            drawing.height = static_cast<float>(evaluateArithmetic(drawing.typed));
        } catch (const Error&) {
            // It is still being typed.
        }
    } else if (drawing.released && drawing.released->camera == pointer.camera) {
        const auto from = positionOnLine(*drawing.released, frame * drawing.end, frame.col(1));
        const auto to = positionOnLine(pointer, frame * drawing.end, frame.col(1));
        const float height = from && to ? roundedTo(usualHeight() + *to - *from, stepFor(pointer)) : 0;
        drawing.height = height != 0 ? height : drawing.height;
    } else if (drawing.released) {
        drawing.released = pointer;
    }
    m_context.document.preview(addition());
}

EditFunction DrawTool::addition() const {
    Affine frame(m_drawing->start.frame);
    Box3 box = m_drawing->box();
    Vec3 dragged = m_drawing->end - m_drawing->start.point;
    const bool followsNormal = m_kind == ShapeKind::Cylinder || m_kind == ShapeKind::Cone || m_kind == ShapeKind::Plane;
    if (!followsNormal && isAlongAxes(frame.linear())) {
        box = transformedBox(frame, box);
        // Drawn on a wall, a ramp leads up to that wall.
        dragged = frame.linear()(1, 1) == 0 ? Vec3(-frame.linear().col(1)) : Vec3(frame * dragged);
        frame.setIdentity();
    }
    if (!m_kind) {
        return [=](Edit& edit) { edit.selection = {addTrigger(edit.level, placeForNewNodes(edit), box, frame)}; };
    }
    Shape shape{.kind = *m_kind, .min = box.min(), .max = box.max()};
    shape.steps = static_cast<int>(std::clamp(std::round(box.sizes().y() / usualStepRise), 2.0F, 1e3F));
    if (m_kind == ShapeKind::Ramp || m_kind == ShapeKind::Stairs) {
        shape.quarterTurns = quarterTurnsTowards(dragged);
    } else if (m_kind == ShapeKind::Arch) {
        shape.quarterTurns = box.sizes().x() >= box.sizes().z() ? 0 : 1;
    } else if (m_kind == ShapeKind::Room) {
        shape.quarterTurns = quarterTurnsTowards(frame.linear().transpose() * m_drawing->pointer.camera.forward());
        shape.thickness = 25;
    } else if (m_kind == ShapeKind::Plane) {
        shape.min.y() += planeLift;
    }
    return [=](Edit& edit) {
        plb::Material material = checkMaterial(edit.level);
        material.colour = blockOutTint;
        edit.selection = {addShape(edit.level, placeForNewNodes(edit), shape, material, frame)};
    };
}

void DrawTool::finish(bool isFlat) {
    Document& document = m_context.document;
    const EditFunction add = addition();
    const Drawing drawn = *std::exchange(m_drawing, std::nullopt);
    m_hovered.reset();
    m_isRemaking = false;
    document.edit(m_kind ? Tr::tr("Add %1").arg(shapeLabel(*m_kind)) : Tr::tr("Add Trigger"), add,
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
    if (key.key == Qt::Key_Escape || (key.key == Qt::Key_Z && key.modifiers.testFlag(Qt::ControlModifier))) {
        cancel();
    } else if ((key.key == Qt::Key_Return || key.key == Qt::Key_Enter) && m_drawing->hasBase()) {
        finish();
    } else if (m_drawing->hasBase() && typeInto(m_drawing->typed, key)) {
        raise(Pointer(m_drawing->pointer));
    }
    return !m_drawing;
}

void DrawTool::sketch(Sketch& sketch) const {
    const QColor colour = toColour(hoverColour);
    if (m_drawing && m_drawing->hasBase()) {
        const Vec3 size = m_drawing->box().sizes();
        sketch.box(m_drawing->box(), Affine(m_drawing->start.frame), withAlpha(colour, 170));
        if (sketch.isActiveView()) {
            const QString height = m_drawing->typed.isEmpty() ? formatNumber(size.y()) : '[' + m_drawing->typed + ']';
            sketch.label(Vec2(m_drawing->pointer.pixel + Vec2(18, 18)),
                         Tr::tr("%1 × %2, height %3").arg(formatNumber(size.x()), formatNumber(size.z()), height));
        }
    } else if (m_hovered) {
        const Vec3 at = m_hovered->frame * m_hovered->point;
        for (const int axis : {0, 2}) {
            const Vec3 arm = m_hovered->frame.col(axis) * 22 * sketch.camera().unitsPerPixel(at);
            sketch.line(at - arm, at + arm, colour);
        }
        sketch.dot(at, colour);
    }
}

QString DrawTool::hint() const {
    if (m_drawing && m_drawing->released) {
        return Tr::tr("Move up or down, then click · Type a height, then Enter · Ctrl: do not snap · Esc: cancel");
    }
    if (awaitsHeight()) {
        return Tr::tr("Type a height, then Enter · Esc: keep this one · Drag: draw another");
    }
    return Tr::tr("Drag on the grid or any surface: draw the base · Ctrl: do not snap");
}

} // namespace psy
