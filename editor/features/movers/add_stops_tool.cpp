#include "editor/features/movers/add_stops_tool.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/logic/mover_edits.h"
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
        // The height is not rounded: it is that of the last stop or of a surface.
        const float step = m_context.options.snaps(pointer) ? m_context.options.gridStep : 1;
        const Vec3 rounding = offsetOnGrid(figure, offset, step) - offset;
        offset += rounding - toFrame.col(1) * toFrame.col(1).dot(rounding);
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
        m_context.document.edit(Tr::tr("Add Stop"), [id = next->figure.id, stop = next->stop](Edit& edit) {
            MoverStop end = stop;
            int number = 1;
            changeMover(edit.level, id, [&](Mover& mover) {
                number += static_cast<int>(mover.stops.size());
                // A pause that it makes at both ends stays at the end.
                if (number > 1 && mover.stops.back().pauseSeconds == mover.pauseSeconds) {
                    std::swap(end.pauseSeconds, mover.stops.back().pauseSeconds);
                }
            });
            stopInsertion(id, number, end)(edit);
        });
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
