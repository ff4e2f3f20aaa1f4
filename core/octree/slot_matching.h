#pragma once

#include "core/base/math.h"

namespace psy {

/// The octant that each child slot holds, as in Conventions.
using SlotOrder = std::array<u8, 8>;
/// What speaks against each slot holding each octant.
using SlotCosts = std::array<std::array<std::int64_t, 8>, 8>;

/// The orders of least total cost.
struct SlotMatching {
    std::int64_t cost = 0;
    /// 40,320 when nothing is known.
    int orderCount = 0;
    /// For each slot, a bit for each octant that it holds in one of them.
    std::array<u8, 8> possible{};
    /// One of them.
    SlotOrder order{};
};

SlotMatching matchSlots(const SlotCosts& costs);

/// Of the orders of least cost, the one that agrees with `preferred` in most slots.
SlotOrder nearestSlotOrder(SlotCosts costs, const SlotOrder& preferred);

} // namespace psy
