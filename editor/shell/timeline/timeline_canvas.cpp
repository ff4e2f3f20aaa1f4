#include "editor/shell/timeline/timeline_canvas.h"

#include "core/base/tr.h"
#include "editor/shell/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace psy {

TimelineCanvas::TimelineCanvas(Playhead& playhead) : m_playhead(playhead) {
    setObjectName("timelineCanvas");
    setAccessibleName(Tr::tr("Timeline"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(120, TimelineLayout::rulerHeight + TimelineLayout::laneHeight + 1);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_endTimer.setInterval(30);
    connect(&m_endTimer, &QTimer::timeout, this, &TimelineCanvas::scrollAtTheEnds);
    connect(&playhead, &Playhead::moved, this, &TimelineCanvas::followPlayhead);
    connect(&playhead, &Playhead::changed, this, qOverload<>(&QWidget::update));
    m_marks.playhead = playhead.seconds();
}

void TimelineCanvas::setTracks(std::vector<TimelineTrack> tracks) {
    m_layout.setTracks(std::move(tracks));
    m_marks.currentTrack = std::min(m_marks.currentTrack, static_cast<int>(m_layout.rows().size()) - 1);
    setScroll(m_layout.scroll);
}

void TimelineCanvas::setSelection(TimelineIds ids) {
    m_marks.selected = std::move(ids);
    update();
}

void TimelineCanvas::setCurrentTrack(int track) {
    if (std::exchange(m_marks.currentTrack, track) != track && track >= 0 && track < std::ssize(m_layout.rows()) &&
        !m_pointer) {
        scrollTo(m_layout.rowRect(track));
    }
    update();
}

void TimelineCanvas::showRange(double first, double last) {
    constexpr double shortest = 0.25;
    const double reach = std::max(m_playhead.reach() * 1.25, 1.0);
    const double span = std::clamp(last - first, shortest, reach);
    m_layout.first = std::clamp(first, 0.0, reach - span);
    m_layout.last = m_layout.first + span;
    update();
    Q_EMIT placesChanged();
}

void TimelineCanvas::showAll() {
    // What can grow gets room to do so.
    const double duration = m_playhead.duration();
    showRange(0, m_isEditable ? std::max(duration * 1.15, 12.0) : duration * 1.03);
}

void TimelineCanvas::setScroll(int pixels) {
    const int hidden = m_layout.contentHeight() + TimelineLayout::rulerHeight - height();
    m_layout.scroll = std::clamp(pixels, 0, std::max(hidden, 0));
    update();
    Q_EMIT placesChanged();
}

void TimelineCanvas::scrollTo(const QRect& rect) {
    setScroll(m_layout.scroll + std::max(rect.bottom() + 2 - height(), 0) +
              std::min(rect.top() - 1 - TimelineLayout::rulerHeight, 0));
}

void TimelineCanvas::reveal(u32 id) {
    const QRect rect = m_layout.rectOf(id).toAlignedRect();
    if (rect.isNull()) {
        return;
    }
    scrollTo(rect);
    if (rect.left() >= width() || rect.right() <= m_layout.titleWidth) {
        const std::vector<double> times = m_layout.timesOf({id});
        const double span = m_layout.last - m_layout.first;
        showRange(times.front() - span / 3, times.front() + span * 2 / 3);
    }
}

void TimelineCanvas::showSelection() {
    const std::vector<double> times = m_layout.timesOf(m_marks.selected);
    if (times.empty()) {
        showAll();
        return;
    }
    const double margin = std::max((times.back() - times.front()) / 10, 0.5);
    showRange(times.front() - margin, times.back() + margin);
}

void TimelineCanvas::zoom(double steps, double aboutSeconds) {
    const double span = m_layout.last - m_layout.first;
    const double factor = std::max(std::pow(0.8, steps), 0.25 / span);
    showRange(aboutSeconds + (m_layout.first - aboutSeconds) * factor,
              aboutSeconds + (m_layout.last - aboutSeconds) * factor);
}

void TimelineCanvas::followPlayhead() {
    const double now = m_playhead.seconds();
    for (const double seconds : {std::exchange(m_marks.playhead, now), now}) {
        const int x = qRound(std::clamp(m_layout.xOf(seconds), -100.0, width() + 100.0));
        update(x - playheadReach, 0, 2 * playheadReach, height());
    }
    if (m_mode == Mode::None && (now < m_layout.first || now > m_layout.last)) {
        const double span = m_layout.last - m_layout.first;
        showRange(now - span / 10, now + span * 9 / 10);
    }
}

void TimelineCanvas::goToEdge(bool forward) {
    constexpr double slack = 1e-3;
    const std::vector<double> edges = m_layout.edges();
    const auto next = std::ranges::upper_bound(edges, m_playhead.seconds() + (forward ? slack : -slack));
    if (forward ? next != edges.end() : next != edges.begin()) {
        m_playhead.seek(forward ? *next : *std::prev(next));
    }
}

std::function<void()> TimelineCanvas::commandFor(const QKeyEvent& key) {
    const auto modifiers = key.modifiers() & ~Qt::KeypadModifier;
    const bool shift = modifiers == Qt::ShiftModifier;
    const int code = key.key();
    if (modifiers && !shift) {
        return {};
    }
    switch (code) {
    case Qt::Key_Space:
        return [this] { m_playhead.setPlaying(!m_playhead.isPlaying()); };
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (shift) {
            return [=, this] { m_playhead.seek(code == Qt::Key_Left ? 0 : m_playhead.duration()); };
        }
        return [=, this] { m_playhead.stepFrames(code == Qt::Key_Left ? -1 : 1); };
    case Qt::Key_Up:
    case Qt::Key_Down:
        return [=, this] { goToEdge(code == Qt::Key_Up); };
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        return [=, this] { zoom(code == Qt::Key_Minus ? -2 : 2, m_playhead.seconds()); };
    case Qt::Key_Home:
        return [this] { showAll(); };
    case Qt::Key_F:
        return [this] { showSelection(); };
    default:
        return {};
    }
}

void TimelineCanvas::keyPressEvent(QKeyEvent* event) {
    const auto command = commandFor(*event);
    if (m_mode != Mode::None && (event->key() == Qt::Key_Escape || event->matches(QKeySequence::Undo))) {
        interrupt();
    } else if (m_mode == Mode::None && command) {
        command();
    } else {
        event->setAccepted(m_mode != Mode::None);
    }
}

QString TimelineCanvas::toolTipAt(const QPointF& point) const {
    if (const auto hit = m_layout.hitAt(point)) {
        const TimelineItem& item = *hit->item;
        const QString when = item.isMark() || hit->part == TimelineDrag::Part::Key
                                 ? timeText(hit->seconds)
                                 : timeText(item.start) + " – " + timeText(item.end());
        return QStringList{item.label.left(400), when, item.fault}.join('\n').trimmed();
    }
    const int track = m_layout.trackAt(point.y());
    return track >= 0 && point.x() < m_layout.titleWidth ? m_layout.tracks()[track].title : QString();
}

bool TimelineCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        (m_mode != Mode::None || commandFor(*static_cast<QKeyEvent*>(event)))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = toolTipAt(help->pos());
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
        return true;
    }
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate ||
        event->type() == QEvent::Hide) {
        interrupt();
    }
    if ((event->type() == QEvent::Leave || event->type() == QEvent::Hide) && m_mode == Mode::None) {
        m_pointer.reset();
        m_marks.hovered.reset();
        update();
    }
    return QWidget::event(event);
}

void TimelineCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    m_marks.duration = m_playhead.duration();
    paintTimeline(painter, event->rect(), m_layout, m_marks);
}

void TimelineCanvas::resizeEvent(QResizeEvent* /*event*/) {
    m_layout.size = size();
    m_layout.titleWidth = std::min(width() / 5, 150);
    setScroll(m_layout.scroll);
}

void TimelineCanvas::wheelEvent(QWheelEvent* event) {
    const QPointF steps = QPointF(event->angleDelta()) / int{QWheelEvent::DefaultDeltasPerStep};
    const bool sideways = std::abs(steps.x()) > std::abs(steps.y());
    if (sideways || event->modifiers().testFlag(Qt::ShiftModifier)) {
        const double shift = -(sideways ? steps.x() : steps.y()) * (m_layout.last - m_layout.first) / 10;
        showRange(m_layout.first + shift, m_layout.last + shift);
    } else if (event->modifiers().testFlag(Qt::ControlModifier) || event->position().x() < m_layout.titleWidth) {
        setScroll(m_layout.scroll - qRound(steps.y() * TimelineLayout::laneHeight));
    } else {
        zoom(steps.y(), m_layout.secondsAt(event->position().x()));
    }
}

} // namespace psy
