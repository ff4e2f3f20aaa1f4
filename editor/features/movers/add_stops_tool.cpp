#include "editor/features/movers/add_stops_tool.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/features/movers/stop_elements.h"
#include "editor/features/movers/stop_gestures.h"
#include "editor/tools/views.h"

namespace psy {

bool AddStopsTool::hover(const Pointer& pointer) {
    m_next.reset();
    const Level& level = m_context.document.level();
    const NodeId id = activeMover(level, m_context.document.selection());
    if (id == noNode || isLocked(level, id)) {
        return false;
    }
    const MoverFigure figure(level, id);
    const MoverStop last = figure.mover.stop(static_cast<int>(figure.mover.stops.size()));
    const Vec3 from = figure.frame * figure.pointAt(last);
    std::optional<Vec3> to = positionOnLevel(pointer, from);
    if (const auto hit = pointer.shift() ? m_context.picker.surface(pointer.ray()) : std::nullopt) {
        const Box3 bounds = transformedBox(figure.frame * figure.mover.motionTo(last), figure.box);
        to = hit->point + Vec3(0, from.y() - bounds.min().y(), 0);
    }
    if (to) {
        const Mat3 toFrame = figure.frame.linear().transpose();
        Vec3 offset = last.offset + toFrame * (*to - from);
        if (m_context.options.snaps(pointer)) {
            const Vec3 rounding = offsetOnGrid(figure, offset, m_context.options.gridStep) - offset;
            const Vec3 up = toFrame.col(1);
            offset += rounding - up * up.dot(rounding);
        }
        m_next = {figure, last, {offset, last.turnDegrees}};
    }
    return true;
}

bool AddStopsTool::press(const Pointer& pointer) {
    return hover(pointer);
}

void AddStopsTool::release(const Pointer& pointer) {
    hover(pointer);
    if (const auto next = std::exchange(m_next, std::nullopt)) {
        m_context.document.edit(
            Tr::tr("Add Stop"),
            stopInsertion(next->figure.id, static_cast<int>(next->figure.mover.stops.size()) + 1, next->stop));
    }
}

bool AddStopsTool::wantsKey(const KeyInput& key) const {
    return key.key == Qt::Key_Escape || key.key == Qt::Key_Return || key.key == Qt::Key_Enter;
}

bool AddStopsTool::keyPressed(const KeyInput& key) {
    if (wantsKey(key)) {
        m_context.document.state<Views>().leaveTool();
    }
    return wantsKey(key);
}

void AddStopsTool::sketch(Sketch& sketch) const {
    if (m_next) {
        const auto& [figure, last, stop] = *m_next;
        const QColor colour = toColour(moverColour);
        sketch.box(figure.box, figure.frame * figure.mover.motionTo(stop), colour);
        sketch.line(figure.frame * figure.pointAt(last), figure.frame * figure.pointAt(stop), colour, 2, Qt::DashLine);
        sketch.dot(figure.frame * figure.pointAt(stop), colour, 6);
    }
}

QString AddStopsTool::hint() const {
    return Tr::tr("Click: add a stop, level with the last · Shift+click: on a surface · Esc: done");
}

} // namespace psy
