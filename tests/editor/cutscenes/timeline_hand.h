#pragma once

#include "editor/shell/timeline/timeline.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTest>

namespace psy::test {

/// A pointer over a timeline's canvas.
class TimelineHand {
public:
    explicit TimelineHand(TimelineCanvas& canvas) : m_canvas(canvas) {}

    /// In the track's first lane, above any keys. Track -1 is the ruler.
    QPointF at(int track, double seconds) const {
        const TimelineLayout& places = m_canvas.places();
        return {places.xOf(seconds), track < 0 ? 10.0 : places.rowRect(track).top() + 8.0};
    }
    QPointF on(u32 id) const { return m_canvas.places().rectOf(id).center(); }

    void hover(const QPointF& point, Qt::KeyboardModifiers keys = {}) { send(QEvent::MouseMove, point, {}, keys); }
    void press(const QPointF& point, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        m_canvas.setFocus();
        m_buttons |= button;
        send(QEvent::MouseButtonPress, point, button, keys);
    }
    void release(const QPointF& point, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        m_buttons.setFlag(button, false);
        send(QEvent::MouseButtonRelease, point, button, keys);
    }
    void click(const QPointF& point, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        drag(point, point, keys, button);
    }
    void doubleClick(const QPointF& point) {
        click(point);
        send(QEvent::MouseButtonDblClick, point, Qt::LeftButton, {});
        release(point);
    }
    void drag(const QPointF& from, const QPointF& to, Qt::KeyboardModifiers keys = {},
              Qt::MouseButton button = Qt::LeftButton) {
        hover(from, keys);
        press(from, keys, button);
        hover((from + to) / 2, keys);
        hover(to, keys);
        release(to, keys, button);
    }
    void wheel(const QPointF& point, int steps, Qt::KeyboardModifiers keys = {}) {
        QWheelEvent event(point, m_canvas.mapToGlobal(point), {}, {0, 120 * steps}, {}, keys, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&m_canvas, &event);
    }

private:
    void send(QEvent::Type type, const QPointF& point, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
        QMouseEvent event(type, point, m_canvas.mapToGlobal(point), button, m_buttons, keys);
        QApplication::sendEvent(&m_canvas, &event);
    }

    TimelineCanvas& m_canvas;
    Qt::MouseButtons m_buttons;
};

} // namespace psy::test
