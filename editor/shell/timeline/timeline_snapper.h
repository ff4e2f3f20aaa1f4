#pragma once

#include "editor/shell/timeline/timeline_layout.h"

#include <span>

namespace psy {

/// Makes times cling to the playhead and to what is not being dragged, and else rounds them to the ruler.
class TimelineSnapper {
public:
    struct Snapped {
        double shift = 0;
        /// The time that something clings to.
        std::optional<double> edge;
    };

    TimelineSnapper(const TimelineLayout& layout, const TimelineIds& dragged, std::optional<double> playhead);

    /// The shift near `wanted` that brings one of `times` to an edge, or else the first of them to the grid.
    Snapped snap(std::span<const double> times, double wanted) const;
    double snap(double seconds) const { return seconds + snap(std::span(&seconds, 1), 0).shift; }

private:
    const TimelineLayout& m_layout;
    std::vector<double> m_edges;
};

} // namespace psy
