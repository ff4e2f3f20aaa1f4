#pragma once

#include "editor/shell/timeline/timeline_items.h"

#include <QRectF>
#include <optional>

namespace psy {

/// Where a timeline's tracks, items and times lie in its canvas. Items that overlap get lanes of their own.
class TimelineLayout {
public:
    static constexpr int rulerHeight = 22, laneHeight = 26, keyStripHeight = 10, markRadius = 6;
    /// A narrower block shows no keys.
    static constexpr int leastKeyedWidth = 24;

    struct Placed {
        std::size_t item;
        int lane;
        /// The start of the next in its lane.
        double roomUntil;
    };
    struct Row {
        int top = 0, height = 0;
        /// In the order of their starts.
        std::vector<Placed> placed;
    };
    struct Hit {
        int track;
        const TimelineItem* item;
        TimelineDrag::Part part;
        /// The item's or the key's.
        u32 id;
        /// Of the key or the end that is hit, or else of the item's start.
        double seconds;
    };

    void setTracks(std::vector<TimelineTrack> tracks);
    const std::vector<TimelineTrack>& tracks() const { return m_tracks; }
    const std::vector<Row>& rows() const { return m_rows; }
    int contentHeight() const { return m_rows.empty() ? 0 : m_rows.back().top + m_rows.back().height; }

    QSize size;
    int titleWidth = 130;
    /// How many pixels of the tracks lie above the ruler's lower edge.
    int scroll = 0;
    /// The times at the left and right ends.
    double first = 0, last = 10;

    double pixelsPerSecond() const { return std::max(size.width() - originX(), 1) / (last - first); }
    double xOf(double seconds) const { return originX() + (seconds - first) * pixelsPerSecond(); }
    double secondsAt(double x) const { return first + (x - originX()) / pixelsPerSecond(); }
    /// What dragged times are rounded to at this zoom.
    double gridSeconds() const;

    QRect rowRect(int track) const;
    /// -1 if there is none.
    int trackAt(double y) const;
    /// Cut off a little outside the canvas. A mark's is that of its diamond.
    QRectF rectOf(int track, const Placed& placed) const;
    /// Of an item or a key. Null if there is no such id.
    QRectF rectOf(u32 id) const;
    QRectF keyRect(const QRectF& block, const TimelineKey& key) const;

    std::optional<Hit> hitAt(const QPointF& point) const;
    TimelineIds itemsIn(const QRectF& area) const;
    /// Each start, end and key, in rising order, but for those of `without`.
    std::vector<double> edges(const TimelineIds& without = {}) const;
    /// The starts and ends of these items and the times of these keys, in rising order.
    std::vector<double> timesOf(const TimelineIds& ids) const;

private:
    /// A little in, so that a mark at the start shows whole.
    int originX() const { return titleWidth + markRadius + 2; }
    /// A key counts as one of `ids` also if its item does.
    std::vector<double> timesWhere(const TimelineIds& ids, bool areAmongThem) const;
    std::optional<Hit> hitOn(int track, const Placed& placed, const QPointF& point) const;

    std::vector<TimelineTrack> m_tracks;
    std::vector<Row> m_rows;
};

} // namespace psy
