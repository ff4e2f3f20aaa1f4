#pragma once

#include "render/draw_list.h"

#include <map>

namespace psy {

/// Of large meshes that keep changing, as a terrain does under a brush, the fragments that do not. The still layer
/// can keep those.
class SteadyFragments {
public:
    /// Takes the opaque items of the changing meshes in a new frame. Returns whether others are steady than before.
    bool follow(std::span<const DrawItem* const> items);
    bool contains(const DrawItem& item) const { return holds(m_steady, item); }

private:
    /// Each entry keeps its fragment alive, so that no other can get its address.
    using Seen = std::map<std::pair<NodeId, const plb::Fragment*>, std::pair<Shared<plb::Fragment>, Mat4>>;

    static bool holds(const Seen& seen, const DrawItem& item);

    Seen m_last, m_steady;
};

} // namespace psy
