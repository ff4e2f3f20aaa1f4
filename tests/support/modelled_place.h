#pragma once

#include "core/level/level.h"

namespace psy::test {

/// A settled level with a little of all modelling: a sculpted and painted terrain with a bored tunnel and scattered
/// rocks, a wall with a window, and meshes that are deformed or bevelled.
Level modelledPlace();

} // namespace psy::test
