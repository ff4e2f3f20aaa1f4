#pragma once

#include "core/base/math.h"

#include <QColor>
#include <QString>
#include <vector>

/// What a timeline shows. Times are in seconds, and no two items or keys have the same id.
namespace psy {

/// In rising order.
using TimelineIds = std::vector<u32>;

struct TimelineKey {
    u32 id = 0;
    /// From the timeline's start.
    double seconds = 0;
};

/// A block, or a mark if it has no length.
struct TimelineItem {
    u32 id = 0;
    double start = 0, length = 0;
    QString label;
    QColor colour{0x5b88d6};
    /// How long it takes to blend in.
    double leadIn = 0;
    /// Why it cannot work, if so.
    QString fault;
    std::vector<TimelineKey> keys;

    double end() const { return start + length; }
    bool isMark() const { return !(length > 0); }
};

struct TimelineTrack {
    QString title;
    /// The name of a file in resources/icons, or empty.
    QString icon;
    /// Is written in it while it has no items.
    QString hint;
    std::vector<TimelineItem> items;
};

/// A drag of the selection, measured from its press.
struct TimelineDrag {
    enum class Part { Whole, Start, End, Key };

    Part part = Part::Whole;
    /// The item or key under the press.
    u32 grabbed = 0;
    double seconds = 0;
    int fromTrack = 0, toTrack = 0;
    bool copies = false;

    bool operator==(const TimelineDrag&) const = default;
};

/// A place among the tracks.
struct TimelineSpot {
    /// -1 on the ruler or under the last.
    int track = -1;
    double seconds = 0;
    /// Whether it is on the track's title.
    bool isOnTitle = false;
};

} // namespace psy
