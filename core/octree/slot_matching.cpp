#include "core/octree/slot_matching.h"

#include <bit>
#include <limits>

namespace psy {

SlotMatching matchSlots(const SlotCosts& costs) {
    // For each set of octants that the first slots have taken: the least cost of filling the rest, and in how many
    // ways.
    std::array<std::int64_t, 256> rest{};
    std::array<int, 256> ways{};
    ways[255] = 1;
    const auto costVia = [&](unsigned taken, int octant) {
        return costs[std::popcount(taken)][octant] + rest[taken | 1U << octant];
    };
    for (unsigned taken = 255; taken-- > 0;) {
        rest[taken] = std::numeric_limits<std::int64_t>::max();
        for (unsigned free = ~taken & 255; free != 0; free &= free - 1) {
            const int octant = std::countr_zero(free);
            if (const std::int64_t cost = costVia(taken, octant); cost <= rest[taken]) {
                ways[taken] = (cost == rest[taken] ? ways[taken] : 0) + ways[taken | 1U << octant];
                rest[taken] = cost;
            }
        }
    }
    SlotMatching matching{rest[0], ways[0]};
    std::array<bool, 256> reached{true};
    unsigned followed = 0;
    for (unsigned taken = 0; taken < 255; ++taken) {
        for (unsigned free = reached[taken] ? ~taken & 255 : 0; free != 0; free &= free - 1) {
            if (const int octant = std::countr_zero(free); costVia(taken, octant) == rest[taken]) {
                reached[taken | 1U << octant] = true;
                matching.possible[std::popcount(taken)] |= 1U << octant;
                if (taken == followed) {
                    matching.order[std::popcount(taken)] = static_cast<u8>(octant);
                    followed |= 1U << octant;
                }
            }
        }
    }
    return matching;
}

SlotOrder nearestSlotOrder(SlotCosts costs, const SlotOrder& preferred) {
    for (int slot = 0; slot < 8; ++slot) {
        for (int octant = 0; octant < 8; ++octant) {
            costs[slot][octant] = 16 * costs[slot][octant] + (octant == preferred[slot] ? 0 : 1);
        }
    }
    return matchSlots(costs).order;
}

} // namespace psy
