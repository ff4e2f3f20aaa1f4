#include "render/steady_fragments.h"

namespace psy {

bool SteadyFragments::holds(const Seen& seen, const DrawItem& item) {
    const auto found = seen.find({item.owner, item.fragment->identity()});
    return found != seen.end() && found->second.second == item.world.matrix();
}

bool SteadyFragments::follow(std::span<const DrawItem* const> items) {
    Seen now, staying, unchanged;
    for (const DrawItem* item : items) {
        const Seen::value_type entry{{item->owner, item->fragment->identity()},
                                     {*item->fragment, item->world.matrix()}};
        now.insert(entry);
        if (holds(m_steady, *item)) {
            staying.insert(entry);
        }
        if (holds(m_last, *item)) {
            unchanged.insert(entry);
        }
    }
    m_last = std::move(now);
    // Drawing the still layer again is worth it only for many, and what has just changed is likely to change again.
    const bool takesMore = unchanged.size() > 2 * staying.size() && 2 * unchanged.size() > items.size();
    const bool differs = takesMore || staying.size() != m_steady.size();
    m_steady = std::move(takesMore ? unchanged : staying);
    return differs;
}

} // namespace psy
