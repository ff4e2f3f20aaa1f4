#pragma once

#include "core/geometry/fragments.h"

#include <unordered_map>

namespace psy {

/// Remembers the true bounds of fragments, since the stored ones are not trusted.
class FragmentBounds {
public:
    const Box3& of(const Shared<plb::Fragment>& fragment) {
        auto known = m_known.find(fragment.identity());
        if (known == m_known.end()) {
            // Entries keep their fragments alive, so starting again now and then frees those that are gone.
            if (m_vertices > maxVertices) {
                *this = {};
            }
            m_vertices += fragment->vertices.size();
            known = m_known.try_emplace(fragment.identity(), fragment, boundsOf(fragment->vertices)).first;
        }
        return known->second.second;
    }

private:
    static constexpr std::size_t maxVertices = 8'000'000;

    std::unordered_map<const plb::Fragment*, std::pair<Shared<plb::Fragment>, Box3>> m_known;
    std::size_t m_vertices = 0;
};

} // namespace psy
