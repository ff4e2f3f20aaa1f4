#pragma once

#include "core/plb/records.h"

namespace psy {

/// Numbers the vertices that some faces use, from 0 and in the order of first use.
class VertexPicker {
public:
    explicit VertexPicker(std::size_t vertexCount) : m_newIndex(vertexCount, plb::noIndex) {}

    u32 pick(u32 vertex) {
        if (m_newIndex[vertex] == plb::noIndex) {
            m_newIndex[vertex] = static_cast<u32>(m_picked.size());
            m_picked.push_back(vertex);
        }
        return m_newIndex[vertex];
    }
    bool has(u32 vertex) const { return m_newIndex[vertex] != plb::noIndex; }
    /// The old index of each new one.
    const std::vector<u32>& picked() const { return m_picked; }

    /// Costs only what was picked.
    void restart() {
        for (const u32 vertex : m_picked) {
            m_newIndex[vertex] = plb::noIndex;
        }
        m_picked.clear();
    }

private:
    std::vector<u32> m_newIndex;
    std::vector<u32> m_picked;
};

} // namespace psy
