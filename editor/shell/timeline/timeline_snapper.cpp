#include "editor/shell/timeline/timeline_snapper.h"

#include <algorithm>

namespace psy {

TimelineSnapper::TimelineSnapper(const TimelineLayout& layout, const TimelineIds& dragged,
                                 std::optional<double> playhead)
    : m_layout(layout), m_edges(layout.edges(dragged)) {
    if (playhead) {
        m_edges.insert(std::ranges::upper_bound(m_edges, *playhead), *playhead);
    }
}

TimelineSnapper::Snapped TimelineSnapper::snap(std::span<const double> times, double wanted) const {
    constexpr double clingPixels = 7;
    const double grid = m_layout.gridSeconds();
    Snapped best{std::round((times.front() + wanted) / grid) * grid - times.front()};
    double nearest = clingPixels / m_layout.pixelsPerSecond();
    for (const double time : times) {
        const auto after = std::ranges::lower_bound(m_edges, time + wanted);
        for (const double edge :
             std::span(after - (after == m_edges.begin() ? 0 : 1), after + (after == m_edges.end() ? 0 : 1))) {
            if (const double gap = std::abs(edge - time - wanted); gap < nearest) {
                nearest = gap;
                best = {edge - time, edge};
            }
        }
    }
    return best;
}

} // namespace psy
