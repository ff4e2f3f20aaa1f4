#pragma once

#include "core/logic/cutscene.h"

/// The sums that cutscenes do with stances.
namespace psy {

/// The numbers of a Stance, in the order of its members.
using StanceChange = Eigen::Matrix<float, 8, 1>;

/// From -180 to 180.
float shortestTurn(double degrees);
/// The yaw goes the shorter way round.
StanceChange operator-(const Stance& to, const Stance& from);
Stance operator+(Stance stance, const StanceChange& change);
/// Between the world and an upright space, of which only the position and yaw count.
Stance outOfSpace(const Stance& space, Stance stance);
Stance intoSpace(const Stance& space, Stance stance);

/// Through every key. No angle overshoots, and between two equal keys it rests. With no key, the default.
Stance curveAt(const Block& block, double share);
/// The yaw of something that faces the way that the curve goes, or last went. None if it only ever rises or stands.
std::optional<float> curveHeading(const Block& block, double share);

/// These give how much is left of the difference that there was as the block began, from 1 to 0: over its
/// `blendSeconds`, and over its whole motion.
float blendLeft(const Block& block, double time);
float motionLeft(const Block& block, double time);

/// Of items in the order of time, the last to have begun, or null. With `approaching`, it must have begun before.
template <class Item>
const Item* lastBegun(const std::vector<Item>& items, double time, bool approaching, auto startOf) {
    const auto next = std::ranges::partition_point(items, [&](const Item& item) {
        const double start = std::invoke(startOf, item);
        return approaching ? start < time : start <= time;
    });
    return next == items.begin() ? nullptr : &*std::prev(next);
}

} // namespace psy
