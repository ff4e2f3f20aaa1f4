#pragma once

#include "core/base/math.h"

#include <vector>

namespace psy {

/// The index of an item to fill in: the last of those that are `free`, or else a new one at the end.
template <class Item>
u32 takeSlot(std::vector<Item>& items, std::vector<u32>& free) {
    if (free.empty()) {
        items.emplace_back();
        return static_cast<u32>(items.size() - 1);
    }
    const u32 index = free.back();
    free.pop_back();
    return index;
}

} // namespace psy
