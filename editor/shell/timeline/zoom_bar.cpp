#include "editor/shell/timeline/zoom_bar.h"

#include "core/base/tr.h"

#include <QMouseEvent>
#include <QPainter>

namespace psy {
namespace {

/// The thumb is this much longer than its share: an end to drag at each side, and some middle.
constexpr double zoomGripWidth = 11, zoomThumbExtra = 3 * zoomGripWidth;

} // namespace

ZoomBar::ZoomBar() {
    setObjectName("zoomBar");
    setFixedHeight(14);
    setMouseTracking(true);
    setToolTip(Tr::tr("Drag an end: zoom · Drag the middle: scroll · Double-click: show it all"));
}

void ZoomBar::showRange(double first, double last, double whole) {
    m_first = first;
    m_last = last;
    m_whole = m_drag ? m_whole : std::max(whole, last);
    update();
}

double ZoomBar::pixelsPerSecond() const {
    return std::max(width() - zoomThumbExtra, 1.0) / m_whole;
}

QRectF ZoomBar::thumb() const {
    return {QPointF(std::min(m_first, m_whole) * pixelsPerSecond(), 2),
            QPointF(std::min(m_last, m_whole) * pixelsPerSecond() + zoomThumbExtra, height() - 2)};
}

ZoomBar::Grip ZoomBar::gripAt(double x) const {
    const auto isNear = [x](double centre) { return std::abs(x - centre) <= zoomGripWidth / 2 + 1; };
    if (isNear(thumb().left() + zoomGripWidth / 2)) {
        return Grip::First;
    }
    return isNear(thumb().right() - zoomGripWidth / 2) ? Grip::Last : Grip::Middle;
}

void ZoomBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QRectF bar = thumb();
    const double radius = bar.height() / 2;
    painter.setBrush(QColor(m_drag ? 0x5f6776 : 0x4a505c));
    painter.drawRoundedRect(bar, radius, radius);
    painter.setBrush(QColor(0xaab2c0));
    for (const double x : {bar.left() + radius, bar.right() - radius}) {
        painter.drawEllipse(QPointF(x, bar.center().y()), radius - 1.5, radius - 1.5);
    }
}

void ZoomBar::mousePressEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (x < thumb().left() - 1 || x > thumb().right() + 1) {
        const double shift = std::clamp((x - thumb().center().x()) / pixelsPerSecond(), -m_first, m_whole - m_last);
        Q_EMIT rangeAsked(m_first + shift, m_last + shift);
        m_drag = {Grip::Middle, x, m_first, m_last};
    } else {
        m_drag = {gripAt(x), x, m_first, m_last};
    }
    update();
}

void ZoomBar::mouseMoveEvent(QMouseEvent* event) {
    constexpr double shortest = 0.25;
    const double x = event->position().x();
    if (!m_drag) {
        setCursor(gripAt(x) == Grip::Middle ? Qt::ArrowCursor : Qt::SizeHorCursor);
        return;
    }
    const auto [grip, pressX, first, last] = *m_drag;
    const double shift = (x - pressX) / pixelsPerSecond();
    if (grip == Grip::First) {
        Q_EMIT rangeAsked(std::max(std::min(first + shift, last - shortest), 0.0), last);
    } else if (grip == Grip::Last) {
        Q_EMIT rangeAsked(first, std::max(last + shift, first + shortest));
    } else {
        const double within = std::clamp(shift, -first, std::max(m_whole - last, 0.0));
        Q_EMIT rangeAsked(first + within, last + within);
    }
}

void ZoomBar::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_drag.reset();
    showRange(m_first, m_last, m_whole);
}

void ZoomBar::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    Q_EMIT wholeAsked();
}

} // namespace psy
