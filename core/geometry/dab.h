#pragma once

#include "core/plb/records.h"

#include <algorithm>

namespace psy {

/// One touch of a brush.
struct Dab {
    Vec3 centre = Vec3::Zero();
    Vec3 normal = Vec3::UnitY();
    float radius = 100;
    /// From 0 to 1.
    float strength = 1;
    /// The share of the radius, at its rim, over which it fades out.
    float falloff = 0;

    /// From 1 in the middle to 0 at the rim, whatever the strength.
    float weightAt(float distance) const {
        if (!(distance < radius)) {
            return 0;
        }
        const float inside = falloff > 0 ? std::min((1 - distance / radius) / falloff, 1.0F) : 1;
        return inside * inside * (3 - 2 * inside);
    }

    /// A channel of paint after this dab. However long a stroke goes on, it leads only `weight` of the way from what
    /// the channel held at its `start` to `target`, so that the rim stays soft.
    u8 painted(u8 now, u8 start, u8 target, float weight) const {
        const int limit = start + static_cast<int>(std::lround(weight * static_cast<float>(target - start)));
        const int left = target > start ? limit - now : now - limit;
        const int step = left > 0 ? static_cast<int>(std::ceil(strength * static_cast<float>(left))) : 0;
        return static_cast<u8>(target > start ? now + step : now - step);
    }

    plb::Bgra painted(plb::Bgra now, plb::Bgra start, plb::Bgra target, float weight) const {
        for (const auto channel : {&plb::Bgra::b, &plb::Bgra::g, &plb::Bgra::r, &plb::Bgra::a}) {
            now.*channel = painted(now.*channel, start.*channel, target.*channel, weight);
        }
        return now;
    }
};

} // namespace psy
