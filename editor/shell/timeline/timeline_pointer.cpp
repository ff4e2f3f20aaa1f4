#include "core/base/tr.h"
#include "editor/shell/timeline/timeline_canvas.h"

#include <QMouseEvent>

// What the pointer does in a TimelineCanvas.
namespace psy {
namespace {

TimelineIds unitedIds(const TimelineIds& some, const TimelineIds& others) {
    TimelineIds all;
    std::ranges::set_union(some, others, std::back_inserter(all));
    return all;
}

bool addsToTimelineSelection(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

bool TimelineCanvas::snaps(Qt::KeyboardModifiers modifiers) const {
    return (!m_snaps || m_snaps()) != modifiers.testFlag(Qt::ControlModifier);
}

TimelineSpot TimelineCanvas::spotAt(const QPointF& point) const {
    const bool isOnTitle = point.x() < m_layout.titleWidth;
    const double under = m_layout.secondsAt(point.x());
    const double seconds = snaps({}) ? TimelineSnapper(m_layout, {}, m_playhead.seconds()).snap(under) : under;
    return {m_layout.trackAt(point.y()),
            isOnTitle ? m_playhead.seconds() : std::clamp(seconds, 0.0, m_playhead.reach()), isOnTitle};
}

std::optional<TimelineSpot> TimelineCanvas::spotUnderPointer() const {
    return m_pointer && QRectF(rect()).contains(*m_pointer) ? std::optional(spotAt(*m_pointer)) : std::nullopt;
}

void TimelineCanvas::select(TimelineIds ids) {
    setSelection(std::move(ids));
    Q_EMIT selected(TimelineIds(m_marks.selected));
}

void TimelineCanvas::hover(const QPointF& point) {
    const auto hit = m_isEditable ? m_layout.hitAt(point) : std::nullopt;
    const bool resizes = hit && (hit->part == TimelineDrag::Part::Start || hit->part == TimelineDrag::Part::End);
    setCursor(resizes ? Qt::SizeHorCursor : Qt::ArrowCursor);
    if (const auto id = hit ? std::optional(hit->id) : std::nullopt; std::exchange(m_marks.hovered, id) != id) {
        update();
    }
}

void TimelineCanvas::pressItem(const TimelineLayout::Hit& hit) {
    const TimelineItem& item = *hit.item;
    m_drag = {hit.part, hit.id, 0, hit.track, hit.track};
    m_press.times = {hit.seconds};
    if (hit.part == TimelineDrag::Part::Whole) {
        m_press.times.push_back(item.end());
    }
    m_press.fixedEnd = hit.part == TimelineDrag::Part::End ? item.start : item.end();
    for (int track = 0; track < std::ssize(m_layout.rows()); ++track) {
        m_press.rowBottoms.push_back(m_layout.rowRect(track).bottom());
    }
    if (!std::ranges::binary_search(m_marks.selected, hit.id)) {
        select(unitedIds(addsToTimelineSelection(m_press.modifiers) ? m_marks.selected : TimelineIds(), {hit.id}));
    }
}

void TimelineCanvas::mousePressEvent(QMouseEvent* event) {
    if (m_mode != Mode::None) {
        if (event->button() == Qt::RightButton) {
            interrupt();
        }
        return;
    }
    const QPointF point = event->position();
    const auto hit = m_layout.hitAt(point);
    const bool isLeft = event->button() == Qt::LeftButton;
    m_pointer = point;
    m_press = {event->button(), event->modifiers(), point, m_layout.secondsAt(point.x()),
               m_layout.scroll, m_marks.selected};
    if (event->button() == Qt::MiddleButton || (isLeft && event->modifiers().testFlag(Qt::AltModifier))) {
        m_mode = Mode::Pan;
    } else if (isLeft && point.x() >= m_layout.titleWidth &&
               (!m_isEditable || point.y() < TimelineLayout::rulerHeight)) {
        m_mode = Mode::Scrub;
        m_playhead.setPlaying(false);
        follow(point, event->modifiers());
    } else if (m_isEditable && point.y() >= TimelineLayout::rulerHeight) {
        setCurrentTrack(m_layout.trackAt(point.y()));
        if (hit) {
            pressItem(*hit);
        }
        if (isLeft && point.x() < m_layout.titleWidth && currentTrack() >= 0) {
            Q_EMIT trackClicked(currentTrack());
        } else if (isLeft) {
            m_mode = hit ? Mode::Pressed : Mode::Band;
        } else if (event->button() == Qt::RightButton) {
            Q_EMIT menuRequested(spotAt(point), event->globalPosition().toPoint());
        }
    }
}

void TimelineCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_mode != Mode::None && !event->buttons().testFlag(m_press.button)) {
        interrupt(); // The release went elsewhere.
    }
    m_pointer = event->position();
    m_mode == Mode::None ? hover(event->position()) : follow(event->position(), event->modifiers());
}

void TimelineCanvas::follow(const QPointF& point, Qt::KeyboardModifiers modifiers) {
    constexpr double clickSlackPixels = 3;
    m_press.hasMoved = m_press.hasMoved || (point - m_press.position).manhattanLength() > clickSlackPixels;
    const bool hasMoved = m_press.hasMoved;
    const double seconds = m_layout.secondsAt(point.x());
    m_modifiers = modifiers;
    if (m_mode == Mode::Pan) {
        showRange(m_layout.first + m_press.seconds - seconds, m_layout.last + m_press.seconds - seconds);
        setScroll(m_press.scroll - qRound(point.y() - m_press.position.y()));
        return;
    }
    if (m_mode == Mode::Scrub) {
        // A click is for setting a key or a cut, and a drag for watching.
        const bool clings = hasMoved || !m_isEditable ? modifiers.testFlag(Qt::ControlModifier) : snaps(modifiers);
        m_playhead.seek(clings ? TimelineSnapper(m_layout, {}, {}).snap(seconds)
                               : std::round(seconds * Playhead::framesPerSecond) / Playhead::framesPerSecond);
    } else if (m_mode == Mode::Band && hasMoved) {
        const QPointF corner(m_layout.xOf(m_press.seconds), m_press.position.y() + m_press.scroll - m_layout.scroll);
        m_marks.band = QRectF(corner, point).normalized();
        setSelection(unitedIds(addsToTimelineSelection(m_press.modifiers) ? m_press.selected : TimelineIds(),
                               m_layout.itemsIn(m_marks.band)));
    } else if (m_mode == Mode::Drag || (m_mode == Mode::Pressed && hasMoved)) {
        followDrag(point, modifiers);
    }
    if ((point.x() > width() || point.x() < m_layout.titleWidth) && hasMoved && !m_endTimer.isActive()) {
        m_endTimer.start();
    }
}

void TimelineCanvas::followDrag(const QPointF& point, Qt::KeyboardModifiers modifiers) {
    using enum TimelineDrag::Part;
    const TimelineDrag before = m_drag;
    const bool begins = std::exchange(m_mode, Mode::Drag) != Mode::Drag;
    if (begins) {
        m_drag.copies = m_drag.part == Whole && m_press.modifiers.testFlag(Qt::ShiftModifier);
        m_snapper.emplace(m_layout, m_drag.copies ? TimelineIds() : m_marks.selected, m_playhead.seconds());
        const std::vector<double> times = m_layout.timesOf(m_marks.selected);
        m_press.earliest = m_drag.part == Whole && !times.empty() ? times.front() : m_press.times.front();
    }
    const double wanted = m_layout.secondsAt(point.x()) - m_press.seconds;
    const auto snapped = snaps(modifiers) ? m_snapper->snap(m_press.times, wanted) : TimelineSnapper::Snapped{wanted};
    m_drag.seconds = std::max(snapped.shift, -m_press.earliest);
    if (m_drag.part == Whole) {
        const auto row = std::ranges::lower_bound(m_press.rowBottoms, point.y() + m_layout.scroll - m_press.scroll);
        m_drag.toTrack = static_cast<int>(std::min(row, m_press.rowBottoms.end() - 1) - m_press.rowBottoms.begin());
    }
    const double now = m_press.times.front() + m_drag.seconds;
    const double length = m_drag.part == End ? now - m_press.fixedEnd : m_press.fixedEnd - now;
    m_marks.snapLine = m_drag.seconds == snapped.shift ? snapped.edge : std::nullopt;
    m_marks.readoutSeconds = now;
    m_marks.readout = m_drag.part == Start || m_drag.part == End
                          ? Tr::tr("%1, lasts %2").arg(timeText(now), timeText(length))
                          : timeText(now);
    update();
    if (begins || m_drag != before) {
        Q_EMIT dragged(TimelineDrag(m_drag));
    }
}

void TimelineCanvas::scrollAtTheEnds() {
    constexpr double mostPixels = 40;
    const double x = m_pointer ? m_pointer->x() : m_layout.titleWidth;
    const double beyond = x - std::clamp<double>(x, m_layout.titleWidth, width());
    if (beyond == 0 || m_mode == Mode::None) {
        m_endTimer.stop();
        return;
    }
    const double shift = std::clamp(beyond / 2, -mostPixels, mostPixels) / m_layout.pixelsPerSecond();
    showRange(m_layout.first + shift, m_layout.last + shift);
    follow(*m_pointer, m_modifiers);
}

TimelineCanvas::Mode TimelineCanvas::endGesture() {
    m_marks.band = {};
    m_marks.snapLine.reset();
    m_marks.readout.clear();
    m_snapper.reset();
    update();
    return std::exchange(m_mode, Mode::None);
}

void TimelineCanvas::interrupt() {
    const Mode mode = endGesture();
    if (mode == Mode::Drag) {
        Q_EMIT dragCancelled();
    } else if (mode == Mode::Band) {
        setSelection(m_press.selected);
    }
}

void TimelineCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_press.button) {
        return;
    }
    const bool hadBand = !m_marks.band.isNull();
    const bool adds = addsToTimelineSelection(m_press.modifiers);
    const Mode mode = endGesture();
    const u32 id = m_drag.grabbed;
    if (mode == Mode::Drag) {
        Q_EMIT dragFinished(TimelineDrag(m_drag));
    } else if (mode == Mode::Band) {
        select(hadBand || adds ? m_marks.selected : TimelineIds());
    } else if (mode == Mode::Pressed && !adds) {
        select({id});
        Q_EMIT clicked(id);
    } else if (mode == Mode::Pressed && m_press.modifiers.testFlag(Qt::ControlModifier) &&
               std::erase(m_press.selected, id) > 0) {
        select(m_press.selected);
    }
}

void TimelineCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (!m_isEditable || event->button() != Qt::LeftButton || event->modifiers() ||
        point.y() < TimelineLayout::rulerHeight || m_mode != Mode::None) {
        mousePressEvent(event);
    } else if (const auto hit = m_layout.hitAt(point)) {
        Q_EMIT itemDoubleClicked(hit->id, hit->part == TimelineDrag::Part::Key ? hit->seconds : spotAt(point).seconds);
    } else {
        Q_EMIT spotDoubleClicked(spotAt(point), event->globalPosition().toPoint());
    }
}

} // namespace psy
