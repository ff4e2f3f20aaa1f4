#include "editor/features/author/face_tool.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "render/overlay.h"

namespace psy {
namespace {

class FaceGesture : public Gesture {
public:
    FaceGesture(const ToolContext& context, const FaceSelection& selection, const Vec3& direction, const Pointer& press)
        : m_options(context.options), m_kind(selection.kind()),
          m_world(worldTransform(context.document.committed(), selection.mesh())), m_origin(selection.centre()),
          m_direction(direction), m_press(press) {}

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
        const EditFunction apply =
            m_kind.shifting(m_world.linear().inverse() * m_direction * m_distance, m_press.shift());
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
    Affine m_world;
    Vec3 m_origin, m_direction;
    Pointer m_press;
    float m_distance = 0;
};

/// With Ctrl and Shift, only the triangle under the pointer.
FaceIds pickedBy(const Pointer& pointer, const FaceHit& hit, std::size_t mostInPlane = SIZE_MAX) {
    return pointer.control() && pointer.shift() ? hit.alone() : hit.patch(mostInPlane);
}

} // namespace

FaceTool::FaceTool(const ToolContext& context)
    : Manipulator(context), m_views(context.document.state<Views>()),
      m_selection(context.document.state<FaceSelection>()) {
    QObject::connect(&context.document, &Document::levelChanged, &m_listener, [this] { showHovered(); });
}

void FaceTool::showHovered(NodeId mesh, FaceIds faces) {
    if (mesh == m_hoveredMesh && faces == m_hoveredFaces) {
        return;
    }
    m_hoveredMesh = mesh;
    m_hoveredFaces = std::move(faces);
    Overlay marks;
    if (const Level& level = context().document.level(); mesh != noNode) {
        marks.push_back({marksOn(m_selection.kind().facesOf(level[mesh])->mesh(), m_hoveredFaces, hoverColour, 60),
                         worldTransform(level, mesh)});
    }
    m_views.setOverlay("faces hovered", std::move(marks));
}

std::vector<Handle> FaceTool::handles(const Camera& camera) const {
    if (m_selection.empty() || m_sweepAdds) {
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

std::optional<FaceHit> FaceTool::faceAt(const Pointer& pointer) const {
    const auto hit = context().picker.surface(pointer.ray());
    return hit && !faceEditRefusal(context().document.level(), hit->node) ? m_selection.faceAt(hit) : std::nullopt;
}

bool FaceTool::hover(const Pointer& pointer) {
    constexpr std::size_t mostHovered = 5000;
    if (const auto hit = Manipulator::hover(pointer) ? std::nullopt : faceAt(pointer)) {
        showHovered(hit->mesh, pickedBy(pointer, *hit, mostHovered));
    } else {
        showHovered();
    }
    return hovered() || m_hoveredMesh != noNode;
}

void FaceTool::leave() {
    Manipulator::leave();
    showHovered();
}

void FaceTool::deactivate() {
    Manipulator::deactivate();
    leave();
}

bool FaceTool::press(const Pointer& pointer) {
    if (Manipulator::hover(pointer)) {
        return Manipulator::press(pointer);
    }
    showHovered();
    const auto hit = faceAt(pointer);
    if (!hit) {
        return false;
    }
    const bool extends = (pointer.shift() || pointer.control()) && hit->mesh == m_selection.mesh();
    m_sweepAdds = !(extends && pointer.control() && m_selection.contains(*hit));
    if (!extends) {
        context().document.select({hit->mesh});
    }
    sweep(pointer);
    return true;
}

void FaceTool::sweep(const Pointer& pointer) {
    const auto hit = faceAt(pointer);
    if (hit && context().document.selection() == NodeIds{hit->mesh} && m_selection.contains(*hit) != *m_sweepAdds) {
        m_selection.include(hit->mesh, pickedBy(pointer, *hit), *m_sweepAdds);
    }
}

void FaceTool::drag(const Pointer& pointer) {
    if (m_sweepAdds) {
        sweep(pointer);
    } else {
        Manipulator::drag(pointer);
    }
}

void FaceTool::release(const Pointer& pointer) {
    if (!std::exchange(m_sweepAdds, std::nullopt)) {
        Manipulator::release(pointer);
    }
}

void FaceTool::cancel() {
    m_sweepAdds.reset();
    Manipulator::cancel();
}

bool FaceTool::wantsKey(const KeyInput& key) const {
    return !m_selection.empty() && key.key == Qt::Key_Backspace;
}

bool FaceTool::keyPressed(const KeyInput& key) {
    if (!isDragging() && !m_sweepAdds && wantsKey(key)) {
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
