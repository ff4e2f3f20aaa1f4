#include "editor/shell/timeline/timeline_painter.h"

#include "editor/shell/theme.h"
#include "editor/tools/arithmetic.h"

#include <QPainter>

namespace psy {
namespace {

const QColor timelineText(0xdfe2e8), timelineQuiet(0x8d95a3), timelineDark(0x16181c), timelineChosen(0xffb340),
    timelinePlayhead(0x6fb1ff);

void paintDiamond(QPainter& painter, const QPointF& centre, double radius, const QColor& fill, const QColor& outline) {
    const std::array corners{centre + QPointF(radius, 0), centre + QPointF(0, radius), centre - QPointF(radius, 0),
                             centre - QPointF(0, radius)};
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawConvexPolygon(corners.data(), corners.size());
}

class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, const QRect& area, const TimelineLayout& layout, const TimelineMarks& marks)
        : m_painter(painter), m_area(area), m_layout(layout), m_marks(marks),
          m_lanes(QRect({}, layout.size).adjusted(layout.titleWidth, TimelineLayout::rulerHeight, 0, 0)) {}

    void paint() {
        m_painter.fillRect(m_area, 0x1e2026);
        forRowsInSight([this](int track, const QRect& row) { paintRow(track, row); });
        m_painter.setClipRect(m_lanes.adjusted(0, -TimelineLayout::rulerHeight, 0, 0));
        paintRuler();
        m_painter.setClipRect(m_lanes);
        m_painter.setRenderHint(QPainter::Antialiasing);
        forRowsInSight([this](int track, const QRect& /*row*/) {
            for (const TimelineLayout::Placed& placed : m_layout.rows()[track].placed) {
                paintItem(track, placed);
            }
        });
        m_painter.setClipRect(m_lanes.adjusted(0, -TimelineLayout::rulerHeight, 0, 0));
        paintMarks();
    }

private:
    void forRowsInSight(const std::function<void(int, const QRect&)>& visit) const {
        for (int track = 0; track < std::ssize(m_layout.rows()); ++track) {
            if (const QRect row = m_layout.rowRect(track); row.intersects(m_area)) {
                visit(track, row);
            }
        }
    }
    bool isSelected(u32 id) const { return std::ranges::binary_search(m_marks.selected, id); }
    double xInSight(double seconds) const { return std::clamp(m_layout.xOf(seconds), -50.0, m_lanes.right() + 50.0); }

    void paintText(const QRectF& room, const QString& text, const QColor& colour) {
        constexpr int leastWidth = 14, mostLetters = 200;
        if (room.width() >= leastWidth && room.intersects(m_area)) {
            m_painter.setPen(colour);
            m_painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                               m_painter.fontMetrics().elidedText(text.left(mostLetters), Qt::ElideRight,
                                                                  static_cast<int>(room.width())));
        }
    }

    void paintRow(int index, const QRect& row) {
        constexpr int iconSide = 14, margin = 6;
        const TimelineTrack& track = m_layout.tracks()[index];
        const bool isCurrent = index == m_marks.currentTrack;
        m_painter.setClipRect(m_lanes.adjusted(-m_layout.titleWidth, 0, 0, 0));
        m_painter.fillRect(row, isCurrent ? 0x2b303a : 0x252830);
        const QRect title(0, row.top(), m_layout.titleWidth, row.height());
        m_painter.fillRect(title, isCurrent ? 0x3b4a66 : 0x31353d);
        m_painter.fillRect(QRect(0, row.bottom(), row.width(), 1), timelineDark);
        QRect line(margin, row.top(), title.width() - 2 * margin, TimelineLayout::laneHeight);
        if (!track.icon.isEmpty()) {
            icon(track.icon).paint(&m_painter, QRect(margin, line.center().y() - iconSide / 2, iconSide, iconSide));
            line.setLeft(iconSide + 2 * margin);
        }
        paintText(line, track.title, timelineText);
        if (track.items.empty()) {
            paintText(row.adjusted(title.width() + 3 * margin, 0, 0, 0), track.hint, timelineQuiet.darker(125));
        }
    }

    void paintRuler() {
        constexpr double leastPixels = 56;
        constexpr int height = TimelineLayout::rulerHeight;
        struct Ticks {
            double seconds;
            int parts;
        };
        static constexpr std::array choices{Ticks{0.1, 3}, Ticks{0.5, 5},  Ticks{1, 10},  Ticks{2, 4},
                                            Ticks{5, 5},   Ticks{10, 10},  Ticks{30, 6},  Ticks{60, 6},
                                            Ticks{120, 4}, Ticks{600, 10}, Ticks{3600, 6}};
        const Ticks ticks = *std::find_if(choices.begin(), choices.end() - 1, [&](const Ticks& each) {
            return each.seconds * m_layout.pixelsPerSecond() >= leastPixels;
        });
        m_painter.fillRect(QRect(0, 0, m_layout.size.width(), height), 0x2b2e36);
        const double step = ticks.seconds / ticks.parts;
        const auto tickAt = [&](double x) {
            return static_cast<int>(std::clamp(m_layout.secondsAt(x) / step, 0.0, 1e7));
        };
        const int lastTick = std::min(tickAt(m_area.right()) + 1, tickAt(m_area.left()) + m_area.width());
        m_painter.setPen(timelineQuiet);
        for (int tick = tickAt(m_area.left() - leastPixels); tick <= lastTick; ++tick) {
            const int x = qRound(xInSight(tick * step));
            const bool isLabelled = tick % ticks.parts == 0;
            const int length = isLabelled ? height - 6 : 4;
            m_painter.fillRect(x, height - length, 1, length, timelineQuiet.darker(isLabelled ? 110 : 150));
            if (isLabelled) {
                m_painter.drawText(x + 4, height - 8, timeText(tick * step));
                m_painter.fillRect(x, height, 1, m_lanes.height(), QColor(255, 255, 255, 12));
            }
        }
        const double end = xInSight(m_marks.duration);
        m_painter.fillRect(QRectF(QPointF(end, 0), QPointF(m_lanes.right() + 60, m_lanes.bottom() + 1)),
                           QColor(0, 0, 0, 56));
    }

    void paintItem(int track, const TimelineLayout::Placed& placed) {
        const TimelineItem& item = m_layout.tracks()[track].items[placed.item];
        const QRectF rect = m_layout.rectOf(track, placed);
        const QColor colour = item.id == m_marks.hovered ? item.colour.lighter(118) : item.colour;
        const QString label = item.fault.isEmpty() ? item.label : "⚠ " + item.label;
        if (item.isMark()) {
            constexpr double longestLabel = 260;
            const double room = std::min(m_layout.xOf(placed.roomUntil) - rect.right() - 10, longestLabel);
            if (rect.intersects(m_area)) {
                paintDiamond(m_painter, rect.center(), TimelineLayout::markRadius, colour.lighter(130),
                             isSelected(item.id) ? timelineChosen : timelineDark);
            }
            paintText({rect.right() + 3, rect.top(), room, rect.height()}, label,
                      isSelected(item.id) ? timelineChosen : timelineText);
        } else if (rect.adjusted(-TimelineLayout::keyStripHeight, 0, TimelineLayout::keyStripHeight, 0)
                       .intersects(m_area)) {
            paintBlock(item, rect, colour, label);
        }
    }

    void paintBlock(const TimelineItem& item, const QRectF& rect, const QColor& colour, const QString& label) {
        constexpr double leastShaped = 12;
        const bool chosen = isSelected(item.id);
        if (rect.width() < leastShaped) {
            m_painter.fillRect(rect.toRect().adjusted(0, 0, -1, 0), chosen ? timelineChosen : colour);
            return;
        }
        m_painter.setPen(chosen ? QPen(timelineChosen, 2) : QPen(timelineDark, 1));
        m_painter.setBrush(colour);
        m_painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        if (item.leadIn > 0) {
            const double blended = std::min(xInSight(item.start + item.leadIn), rect.right());
            const std::array corners{rect.bottomLeft(), rect.topLeft(), QPointF(blended, rect.top())};
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(QColor(0, 0, 0, 80));
            m_painter.drawConvexPolygon(corners.data(), corners.size());
        }
        QRectF room = rect.adjusted(7, 0, -4, item.keys.empty() ? 0 : -7);
        room.setLeft(std::max(room.left(), m_lanes.left() + 4.0));
        paintText(room, label, Qt::white);
        for (const TimelineKey& key : item.keys) {
            if (const QRectF own = m_layout.keyRect(rect, key);
                rect.width() >= TimelineLayout::leastKeyedWidth && own.intersects(m_area)) {
                paintDiamond(m_painter, own.center(), key.id == m_marks.hovered || isSelected(key.id) ? 5 : 4,
                             isSelected(key.id) ? timelineChosen : timelineText, timelineDark);
            }
        }
    }

    void paintMarks() {
        constexpr int height = TimelineLayout::rulerHeight;
        if (m_marks.snapLine) {
            m_painter.fillRect(qRound(xInSight(*m_marks.snapLine)), height, 1, m_lanes.height(), timelineChosen);
        }
        if (!m_marks.band.isNull()) {
            m_painter.setPen(timelineText);
            m_painter.setBrush(QColor(255, 255, 255, 24));
            m_painter.drawRect(m_marks.band);
        }
        const double x = std::round(xInSight(m_marks.playhead));
        const std::array head{QPointF(x - 5, height - 11), QPointF(x + 5, height - 11), QPointF(x + 5, height - 5),
                              QPointF(x, height), QPointF(x - 5, height - 5)};
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(timelinePlayhead);
        m_painter.drawConvexPolygon(head.data(), head.size());
        m_painter.fillRect(QRectF(x - 1, height - 2, 2, m_lanes.height() + 2), timelinePlayhead);
        if (!m_marks.readout.isEmpty()) {
            const double width = m_painter.fontMetrics().horizontalAdvance(m_marks.readout) + 12;
            const double left = std::min(xInSight(m_marks.readoutSeconds) - width / 2, m_lanes.right() - width);
            const QRectF plate(std::max<double>(left, m_lanes.left()), 1, width, height - 3);
            m_painter.setBrush(timelineChosen);
            m_painter.drawRoundedRect(plate, 3, 3);
            m_painter.setPen(timelineDark);
            m_painter.drawText(plate, Qt::AlignCenter, m_marks.readout);
        }
    }

    QPainter& m_painter;
    const QRect m_area;
    const TimelineLayout& m_layout;
    const TimelineMarks& m_marks;
    const QRect m_lanes;
};

} // namespace

QString timeText(double seconds) {
    const double rounded = std::round(std::clamp(seconds, 0.0, 1e7) * 100) / 100;
    const int minutes = static_cast<int>(rounded / 60);
    const double rest = rounded - 60.0 * minutes;
    return minutes == 0 ? formatNumber(rest, 2)
                        : QString("%1:%2%3").arg(minutes).arg(rest < 10 ? "0" : "", formatNumber(rest, 2));
}

void paintTimeline(QPainter& painter, const QRect& area, const TimelineLayout& layout, const TimelineMarks& marks) {
    TimelinePainter(painter, area, layout, marks).paint();
}

} // namespace psy
