#include "core/logic/easing.h"

#include <cmath>

namespace psy {

double easedShare(Mover::Easing easing, double time) {
    constexpr double quarter = std::numbers::pi / 2;
    const std::array shares{time, 1 - std::cos(time * quarter), std::sin(time * quarter),
                            (1 - std::cos(time * 2 * quarter)) / 2};
    return shares[static_cast<int>(easing)];
}

double easedTime(Mover::Easing easing, double share) {
    constexpr double quarter = std::numbers::pi / 2;
    share = std::clamp(share, 0.0, 1.0);
    const std::array times{share, std::acos(1 - share) / quarter, std::asin(share) / quarter,
                           std::acos(1 - 2 * share) / (2 * quarter)};
    return times[static_cast<int>(easing)];
}

} // namespace psy
