#pragma once

#include "core/logic/mover.h"

namespace psy {

/// The share of the way after a share of the time, both from 0 to 1. The easing must be a known one.
double easedShare(Mover::Easing easing, double time);
/// The other way round.
double easedTime(Mover::Easing easing, double share);

} // namespace psy
