#include "editor/features/elements/face_tool.h"

#include "core/base/tr.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"

namespace psy {
namespace {

class FaceGesture : public Gesture {
public:
    FaceGesture(const ToolContext& context, const FaceSelection& selection, const Vec3& direction, const Pointer& press)
        : m_options(context.options), m_kind(selection.kind()), m_origin(selection.centre()), m_direction(direction),
          m_press(press) {}

    QString label() const override { return m_press.shift() ? Tr::tr("Extrude Faces") : Tr::tr("Move Faces"); }
    QString hint() const override { return Tr::tr("Ctrl: turn snapping on or off"); }
    Document::Repeatable repeatable() const override { return Document::Repeatable::No; }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        const auto from = positionOnLine(m_press, m_origin, m_direction);
        const auto to = positionOnLine(pointer, m_origin, m_direction);
        if (!typed && !(from && to)) {
            return {};
        }
        m_distance = typed ? *typed : roundedTo(*to - *from, m_options.snaps(pointer) ? m_options.gridStep : 1);
        const Vec3 offset = m_direction * m_distance;
        const EditFunction apply =
            m_press.shift() ? m_kind.extruding(offset) : transformSelection(Affine(Eigen::Translation3f(offset)));
        return Step{m_distance == 0 ? nullptr : apply, formatNumber(m_distance, 2)};
    }

    void sketch(Sketch& sketch) const override {
        const Vec3 now = m_origin + m_direction * m_distance;
        sketch.line(m_origin, now, Qt::white, 1.5F, Qt::DashLine);
        sketch.dot(now, Qt::white);
    }

private:
    const ToolOptions& m_options;
    const FaceElements& m_kind;
    Vec3 m_origin, m_direction;
    Pointer m_press;
    float m_distance = 0;
};

} // namespace

FaceTool::FaceTool(const ToolContext& context)
    : Manipulator(context), m_selection(context.document.state<FaceSelection>()) {}

std::vector<Handle> FaceTool::handles(const Camera& camera) const {
    if (m_selection.empty() || m_sweep) {
        return {};
    }
    const Vec3& origin = m_selection.centre();
    const Vec3& normal = m_selection.normal();
    std::vector<Handle> all;
    if (auto arm = armHandle(camera, origin, normal, 0, Handle::Form::Arrow)) {
        all.push_back({alongNormal, arm->form, QColor(255, 226, 90), arm->pixels});
    }
    for (int axis = 0; axis < 3; ++axis) {
        const auto arm = armHandle(camera, origin, Vec3::Unit(axis), axis, Handle::Form::Arrow);
        if (arm && std::abs(normal[axis]) < 0.99F) {
            all.push_back(*arm);
        }
    }
    return all;
}

std::unique_ptr<Gesture> FaceTool::begin(int handle, const Pointer& press) const {
    const Vec3 direction = handle == alongNormal ? m_selection.normal() : Vec3::Unit(handle);
    return std::make_unique<FaceGesture>(context(), m_selection, direction, press);
}

bool FaceTool::press(const Pointer& pointer) {
    if (Manipulator::press(pointer)) {
        return true;
    }
    // A sweep cannot reach behind, so there a drag is left to be a rectangle.
    const bool sweeps =
        !selector().isDoubleClick() && !context().document.state<ElementSettings>().options().selectsThrough;
    const auto hit = sweeps ? selector().hitAt(pointer, true) : std::nullopt;
    if (hit) {
        m_sweep = {hit->mesh, pointer.control() && hit->isSelected ? Combining::Remove : Combining::Add};
        selector().select(pointer, *hit,
                          pointer.shift() || pointer.control() ? std::optional(m_sweep->how) : std::nullopt);
    }
    return hit.has_value();
}

void FaceTool::drag(const Pointer& pointer) {
    if (!m_sweep) {
        Manipulator::drag(pointer);
        return;
    }
    // As for a hover first, which does not look for all of a huge flat side.
    const auto under = selector().hitAt(pointer, false);
    if (under && under->mesh == m_sweep->mesh && under->isSelected != (m_sweep->how == Combining::Add)) {
        selector().select(pointer, selector().hitAt(pointer, true).value_or(*under), m_sweep->how);
    }
}

void FaceTool::release(const Pointer& pointer) {
    if (!std::exchange(m_sweep, std::nullopt)) {
        Manipulator::release(pointer);
    }
}

void FaceTool::cancel() {
    m_sweep.reset();
    Manipulator::cancel();
}

bool FaceTool::wantsKey(const KeyInput& key) const {
    return !m_selection.empty() && key.key == Qt::Key_Backspace;
}

bool FaceTool::keyPressed(const KeyInput& key) {
    if (!isDragging() && !m_sweep && wantsKey(key)) {
        context().document.edit(m_selection.kind().deleteLabel(), deleteSelection);
    }
    return Manipulator::keyPressed(key);
}

QString FaceTool::idleHint() const {
    return hovered()
               ? Tr::tr("Drag: move the faces · Shift+drag: extrude them")
               : Tr::tr("Click or sweep: select faces · Shift: add · Ctrl: toggle · Ctrl+Shift: single triangles · "
                        "Shift+drag an arrow: extrude · Delete: delete");
}

} // namespace psy
