#include "editor/features/author/face_tool.h"

#include "core/author/face_edits.h"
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
        : m_options(context.options), m_world(worldTransform(context.document.committed(), selection.mesh())),
          m_origin(m_world * selection.faces().bounds().center()), m_direction(direction), m_press(press) {}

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
        const EditFunction apply = shiftFaces(m_world.linear().inverse() * m_direction * m_distance, m_press.shift());
        return Step{m_distance == 0 ? nullptr : apply, formatNumber(m_distance, 2)};
    }

    void sketch(Sketch& sketch) const override {
        const Vec3 now = m_origin + m_direction * m_distance;
        sketch.line(m_origin, now, Qt::white, 1.5F, Qt::DashLine);
        sketch.dot(now, Qt::white);
    }

private:
    const ToolOptions& m_options;

    Affine m_world;
    Vec3 m_origin, m_direction;
    Pointer m_press;

    float m_distance = 0;
};

} // namespace

std::optional<Triangle> triangleAt(const Level& level, const SurfaceHit& hit) {
    if (hit.node == noNode || hit.fragment < 0) {
        return {};
    }
    return trianglesOf(*level[hit.node].mesh()->fragments[hit.fragment])[hit.face];
}

FaceTool::FaceTool(const ToolContext& context)
    : Manipulator(context), m_views(context.document.state<Views>()),
      m_selection(context.document.state<FaceSelection>()) {
    QObject::connect(&context.document, &Document::levelChanged, &m_listener, [this] { showHovered({}); });
}

void FaceTool::showHovered(Patch patch) {
    if (patch.mesh == m_hovered.mesh && patch.faces == m_hovered.faces) {
        return;
    }
    m_hovered = std::move(patch);
    Overlay marks;
    if (m_hovered.mesh != noNode) {
        marks.push_back(
            {marksOn(m_hovered.faces, hoverColour, 60), worldTransform(context().document.level(), m_hovered.mesh)});
    }
    m_views.setOverlay("faces hovered", std::move(marks));
}

std::vector<Handle> FaceTool::handles(const Camera& camera) const {
    if (m_selection.empty() || m_sweepAdds) {
        return {};
    }
    const Affine world = worldTransform(context().document.level(), m_selection.mesh());
    const Vec3 origin = world * m_selection.faces().bounds().center();
    const Vec3 normal = worldNormalOf(m_selection.faces(), world);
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
    const Affine world = worldTransform(context().document.level(), m_selection.mesh());
    const Vec3 direction = handle == alongNormal ? worldNormalOf(m_selection.faces(), world) : Vec3::Unit(handle);

    return std::make_unique<FaceGesture>(context(), m_selection, direction, press);
}

FaceTool::Patch FaceTool::patchAt(const Pointer& pointer, std::size_t mostInPlane) const {
    const Level& level = context().document.level();
    const auto hit = context().picker.surface(pointer.ray());
    const auto triangle = hit ? triangleAt(level, *hit) : std::nullopt;
    if (!triangle || isLocked(level, hit->node) || faceEditRefusal(level, hit->node)) {
        return {};
    }
    return {hit->node,
            flatPatch(*level[hit->node].mesh(), *triangle, pointer.control() && pointer.shift() ? 0 : mostInPlane)};
}

bool FaceTool::hover(const Pointer& pointer) {
    constexpr std::size_t mostHovered = 5000;
    showHovered(Manipulator::hover(pointer) ? Patch() : patchAt(pointer, mostHovered));
    return hovered() || m_hovered.mesh != noNode;
}

void FaceTool::leave() {
    Manipulator::leave();
    showHovered({});
}

void FaceTool::deactivate() {
    Manipulator::deactivate();
    leave();
}

bool FaceTool::press(const Pointer& pointer) {
    if (Manipulator::hover(pointer)) {
        return Manipulator::press(pointer);
    }
    showHovered({});
    const Patch patch = patchAt(pointer, 0);
    if (patch.mesh == noNode) {
        return false;
    }
    const bool extends = (pointer.shift() || pointer.control()) && patch.mesh == m_selection.mesh();
    m_sweepAdds = !(extends && pointer.control() && m_selection.faces().contains(patch.faces.triangles().front()));
    if (!extends) {
        m_selection.set(patch.mesh, {});
    }
    sweep(pointer);
    return true;
}

void FaceTool::sweep(const Pointer& pointer) {
    const Patch under = patchAt(pointer, 0);
    if (under.mesh == noNode || context().document.selection() != NodeIds{under.mesh} ||
        m_selection.faces().contains(under.faces.triangles().front()) == *m_sweepAdds) {
        return;
    }
    FaceSet faces = m_selection.faces();
    for (const Triangle& corners : patchAt(pointer).faces.triangles()) {
        *m_sweepAdds ? faces.insert(corners) : faces.erase(corners);
    }
    m_selection.set(under.mesh, faces);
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
        context().document.edit(faceElements().deleteLabel(), deleteSelection);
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
