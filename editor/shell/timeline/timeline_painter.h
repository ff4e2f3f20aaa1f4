#pragma once

#include "editor/shell/timeline/timeline_layout.h"

class QPainter;

namespace psy {

/// What is drawn over a timeline's tracks.
struct TimelineMarks {
    TimelineIds selected;
    std::optional<u32> hovered;
    int currentTrack = -1;
    double playhead = 0, duration = 0;
    std::optional<double> snapLine;
    QRectF band;
    /// Follows a drag.
    QString readout;
    double readoutSeconds = 0;
};

/// Such as "2.5", or "1:05" from a minute on.
QString timeText(double seconds);
/// How far the playhead's drawing reaches to either side.
inline constexpr int playheadReach = 7;

void paintTimeline(QPainter& painter, const QRect& area, const TimelineLayout& layout, const TimelineMarks& marks);

} // namespace psy
