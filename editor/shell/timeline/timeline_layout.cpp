#include "editor/shell/timeline/timeline_layout.h"

#include "editor/document/playhead.h"

#include <algorithm>
#include <numeric>

namespace psy {
namespace {

TimelineLayout::Row rowOfLanes(const std::vector<TimelineItem>& items) {
    constexpr std::size_t mostLanes = 6;
    constexpr double slack = 1e-3, markSeconds = 0.2;
    std::vector<std::size_t> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return items[index].start; });
    struct Lane {
        double freeFrom;
        std::size_t lastPlaced;
    };
    std::vector<Lane> lanes;
    TimelineLayout::Row row;
    for (const std::size_t index : order) {
        const TimelineItem& item = items[index];
        auto lane = std::ranges::find_if(lanes, [&](const Lane& each) { return each.freeFrom <= item.start + slack; });
        if (lane == lanes.end() && lanes.size() < mostLanes) {
            lane = lanes.emplace(lanes.end());
        } else {
            lane = lane == lanes.end() ? std::ranges::min_element(lanes, {}, &Lane::freeFrom) : lane;
            row.placed[lane->lastPlaced].roomUntil = item.start;
        }
        *lane = {item.isMark() ? item.start + markSeconds : item.end(), row.placed.size()};
        row.placed.push_back({index, static_cast<int>(lane - lanes.begin()), std::numeric_limits<float>::max()});
    }
    row.height = TimelineLayout::laneHeight * std::max(static_cast<int>(lanes.size()), 1) + 1;
    return row;
}

} // namespace

void TimelineLayout::setTracks(std::vector<TimelineTrack> tracks) {
    m_tracks = std::move(tracks);
    m_rows.clear();
    for (TimelineTrack& track : m_tracks) {
        std::erase_if(track.items, [](const TimelineItem& item) { return !std::isfinite(item.end()); });
        Row row = rowOfLanes(track.items);
        row.top = contentHeight();
        m_rows.push_back(std::move(row));
    }
}

double TimelineLayout::gridSeconds() const {
    constexpr double leastPixels = 4;
    for (const double step : {1 / Playhead::framesPerSecond, 0.1, 0.5, 1.0, 5.0}) {
        if (step * pixelsPerSecond() >= leastPixels) {
            return step;
        }
    }
    return 10;
}

QRect TimelineLayout::rowRect(int track) const {
    return {0, rulerHeight + m_rows[track].top - scroll, size.width(), m_rows[track].height};
}

int TimelineLayout::trackAt(double y) const {
    const double inContent = y - rulerHeight + scroll;
    if (y < rulerHeight || inContent >= contentHeight()) {
        return -1;
    }
    return static_cast<int>(std::ranges::upper_bound(m_rows, inContent, {}, &Row::top) - m_rows.begin()) - 1;
}

QRectF TimelineLayout::rectOf(int track, const Placed& placed) const {
    constexpr double beyond = 4000, leastWidth = 3;
    const TimelineItem& item = m_tracks[track].items[placed.item];
    const auto xAt = [&](double seconds) { return std::clamp(xOf(seconds), -beyond, size.width() + beyond); };
    const double left = xAt(item.start);
    const double top = rowRect(track).top() + placed.lane * laneHeight + 1;
    return item.isMark() ? QRectF(left - markRadius, top, 2 * markRadius, laneHeight - 2)
                         : QRectF(left, top, std::max(xAt(item.end()) - left, leastWidth), laneHeight - 2);
}

QRectF TimelineLayout::keyRect(const QRectF& block, const TimelineKey& key) const {
    return {xOf(key.seconds) - keyStripHeight / 2.0, block.bottom() - keyStripHeight, keyStripHeight, keyStripHeight};
}

QRectF TimelineLayout::rectOf(u32 id) const {
    for (int track = 0; track < std::ssize(m_rows); ++track) {
        for (const Placed& placed : m_rows[track].placed) {
            const TimelineItem& item = m_tracks[track].items[placed.item];
            if (item.id == id) {
                return rectOf(track, placed);
            }
            if (const auto key = std::ranges::find(item.keys, id, &TimelineKey::id); key != item.keys.end()) {
                return keyRect(rectOf(track, placed), *key);
            }
        }
    }
    return {};
}

std::optional<TimelineLayout::Hit> TimelineLayout::hitOn(int track, const Placed& placed, const QPointF& point) const {
    using enum TimelineDrag::Part;
    constexpr double gripPixels = 6;
    const TimelineItem& item = m_tracks[track].items[placed.item];
    const QRectF rect = rectOf(track, placed);
    for (const TimelineKey& key : item.keys) {
        if (rect.width() >= leastKeyedWidth && keyRect(rect, key).contains(point)) {
            return Hit{track, &item, Key, key.id, key.seconds};
        }
    }
    if (!rect.contains(point)) {
        return {};
    }
    const double grip = item.isMark() ? 0 : std::min(gripPixels, rect.width() / 4);
    if (point.x() > rect.right() - grip) {
        return Hit{track, &item, End, item.id, item.end()};
    }
    return Hit{track, &item, point.x() < rect.left() + grip ? Start : Whole, item.id, item.start};
}

std::optional<TimelineLayout::Hit> TimelineLayout::hitAt(const QPointF& point) const {
    const int track = point.x() < titleWidth ? -1 : trackAt(point.y());
    if (track < 0) {
        return {};
    }
    std::optional<Hit> found;
    for (const Placed& placed : m_rows[track].placed) {
        // Where two blocks meet, so do their keys: each keeps its own side.
        if (const auto hit = hitOn(track, placed, point); hit && (!found || rectOf(track, placed).contains(point))) {
            found = hit;
        }
    }
    return found;
}

TimelineIds TimelineLayout::itemsIn(const QRectF& area) const {
    TimelineIds ids;
    for (int track = 0; track < std::ssize(m_rows); ++track) {
        for (const Placed& placed : m_rows[track].placed) {
            if (rectOf(track, placed).intersects(area.adjusted(0, 0, 1, 1))) {
                ids.push_back(m_tracks[track].items[placed.item].id);
            }
        }
    }
    std::ranges::sort(ids);
    return ids;
}

std::vector<double> TimelineLayout::timesWhere(const TimelineIds& ids, bool areAmongThem) const {
    std::vector<double> times;
    for (const TimelineTrack& track : m_tracks) {
        for (const TimelineItem& item : track.items) {
            const bool isAmong = std::ranges::binary_search(ids, item.id);
            if (isAmong == areAmongThem) {
                times.insert(times.end(), {item.start, item.end()});
            }
            for (const TimelineKey& key : item.keys) {
                if ((isAmong || std::ranges::binary_search(ids, key.id)) == areAmongThem) {
                    times.push_back(key.seconds);
                }
            }
        }
    }
    std::ranges::sort(times);
    return times;
}

std::vector<double> TimelineLayout::edges(const TimelineIds& without) const {
    std::vector<double> times = timesWhere(without, false);
    times.insert(std::ranges::lower_bound(times, 0.0), 0);
    return times;
}

std::vector<double> TimelineLayout::timesOf(const TimelineIds& ids) const {
    return timesWhere(ids, true);
}

} // namespace psy
