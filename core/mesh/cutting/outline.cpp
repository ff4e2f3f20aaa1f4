#include "core/mesh/cutting/outline.h"

#include <algorithm>

namespace psy::csg {

void Outline::sum() {
    std::sort(edges.begin(), edges.end(), [](const Edge& one, const Edge& other) { return one.key() < other.key(); });
    std::size_t kept = 0;
    for (std::size_t at = 0; at < edges.size();) {
        Edge total = edges[at];
        while (++at < edges.size() && edges[at].key() == total.key()) {
            total.weight += edges[at].weight;
            total.isGuide = total.isGuide || edges[at].isGuide;
        }
        if (total.weight != 0 || total.isGuide) {
            edges[kept++] = total;
        }
    }
    edges.resize(kept);
}

} // namespace psy::csg
