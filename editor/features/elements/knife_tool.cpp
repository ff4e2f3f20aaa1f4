#include "editor/features/elements/knife_tool.h"

#include "core/base/tr.h"
#include "editor/features/elements/element_operations.h"

namespace psy {

std::optional<KnifeTool::Place> KnifeTool::placeAt(const Pointer& pointer, bool waits) const {
    constexpr float reachPixels = 10;
    const CagePicker picker = m_places.empty()
                                  ? selector().pickerAt(pointer, waits)
                                  : CagePicker(context().picker, pointer.camera, {m_places.front().placed});
    const auto isNear = [&](const PlacedCage& placed, const Vec3& point) {
        const auto pixel = pointer.camera.project(placed.world * point);
        return pixel && (*pixel - pointer.pixel).norm() < reachPixels;
    };
    const auto place = [&](NodeId mesh, const Vec3& point, bool isSnapped) {
        const PlacedCage& placed = picker.cageOf(mesh);
        const Vec3 view = placed.world.linear().inverse() * pointer.camera.directionTo(placed.world * point);
        return Place{placed, {point, view.normalized()}, isSnapped};
    };
    if (m_places.size() > 2 && isNear(m_places.front().placed, m_places.front().point.position)) {
        return place(m_places.front().placed.mesh, m_places.front().point.position, true);
    }
    if (const auto vertex = pointer.control() ? std::nullopt : picker.vertexAt(pointer.pixel, reachPixels)) {
        return place(vertex->mesh, vertex->point, true);
    }
    if (const auto edge = picker.edgeAt(pointer.pixel, reachPixels)) {
        const PlacedCage& placed = picker.cageOf(edge->mesh);
        const auto [from, to] = placed.cage->endsOf(edge->id);
        const Vec3 middle = (from + to) / 2;
        const bool isAtMiddle = !pointer.control() && isNear(placed, middle);
        return place(edge->mesh, isAtMiddle ? middle : edge->point, isAtMiddle);
    }
    const auto face = picker.faceAt(pointer.pixel);
    return face ? std::optional(place(face->mesh, face->point, false)) : std::nullopt;
}

void KnifeTool::trace() {
    m_lines.clear();
    if (m_places.empty()) {
        return;
    }
    mesh_op::Knife knife;
    std::ranges::transform(m_places, std::back_inserter(knife.points), &Place::point);
    if (m_next && m_next->point.position != knife.points.back().position) {
        knife.points.push_back(m_next->point);
    }
    const PlacedCage& placed = m_places.front().placed;
    for (const auto& [from, to] : knifeLines(placed.cage->topology(), knife)) {
        m_lines.push_back({placed.world * from, placed.world * to});
    }
}

bool KnifeTool::hover(const Pointer& pointer) {
    m_next = placeAt(pointer, false);
    trace();
    return true;
}

void KnifeTool::add(const Pointer& pointer) {
    m_next = placeAt(pointer, true);
    if (m_next && (m_places.empty() || m_places.back().point.position != m_next->point.position)) {
        m_places.push_back(*m_next);
    }
    trace();
}

bool KnifeTool::press(const Pointer& pointer) {
    m_pressPixel = pointer.pixel;
    if (!selector().isDoubleClick()) {
        add(pointer);
    }
    if (m_places.size() == 1 && !document().isSelected(m_places.front().placed.mesh)) {
        document().select({m_places.front().placed.mesh});
    }
    return true;
}

void KnifeTool::release(const Pointer& pointer) {
    if ((pointer.pixel - m_pressPixel).norm() > 10) {
        add(pointer);
    }
    const bool isClosed = m_places.size() > 3 && m_places.front().point.position == m_places.back().point.position;
    if (isClosed || (selector().isDoubleClick() && m_places.size() > 1)) {
        cut();
    }
}

void KnifeTool::cut() {
    if (m_places.size() > 1) {
        mesh_op::Knife knife;
        std::ranges::transform(m_places, std::back_inserter(knife.points), &Place::point);
        pickSingleFaces(document());
        document().edit(Tr::tr("Knife"), cutOfMesh(document(), m_places.front().placed.mesh, knife));
    }
    end();
}

void KnifeTool::reset() {
    m_places.clear();
    m_next.reset();
    m_lines.clear();
}

bool KnifeTool::wantsKey(const KeyInput& key) const {
    return key.key == Qt::Key_Escape || key.key == Qt::Key_Return || key.key == Qt::Key_Enter ||
           (!m_places.empty() &&
            (key.key == Qt::Key_Backspace || (key.key == Qt::Key_Z && key.modifiers.testFlag(Qt::ControlModifier))));
}

bool KnifeTool::keyPressed(const KeyInput& key) {
    if (!wantsKey(key)) {
        return false;
    }
    if (key.key == Qt::Key_Backspace || key.key == Qt::Key_Z) {
        m_places.pop_back();
        trace();
        return false;
    }
    key.key == Qt::Key_Escape ? cancel() : cut();
    return true;
}

void KnifeTool::sketch(Sketch& sketch) const {
    const QColor colour(255, 226, 90);
    for (const auto& [from, to] : m_lines) {
        sketch.line(from, to, colour, 2.5F);
    }
    for (const Place& place : m_places) {
        sketch.dot(Vec3(place.placed.world * place.point.position), colour);
    }
    if (m_next) {
        sketch.dot(Vec3(m_next->placed.world * m_next->point.position),
                   m_next->isSnapped ? QColor(120, 240, 120) : colour, m_next->isSnapped ? 7 : 4.5F);
    }
}

QString KnifeTool::idleHint() const {
    return Tr::tr("Click: add a point · Ctrl: not on corners and middles · Backspace: take one back · Enter: cut · "
                  "Esc: cancel");
}

} // namespace psy
