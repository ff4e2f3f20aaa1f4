#include "core/mesh/editing/edge_cuts.h"

namespace psy {

VertexId EdgeCuts::cut(u32 side, float share, float slack) {
    const Topology& topology = m_patch.topology();
    const EdgeName edge = topology.edgeOf(side);
    const auto [from, to] = topology.ends(edge);
    share = topology.vertexOf(side) == from ? share : 1 - share;
    std::map<float, VertexId>& cuts = m_cuts[edge];
    if (const auto near = cuts.lower_bound(share - slack); near != cuts.end() && near->first <= share + slack) {
        return near->second;
    }
    return cuts[share] =
               m_patch.addVertex(topology.position(from) + share * (topology.position(to) - topology.position(from)));
}

CornerLoop EdgeCuts::loopOf(u32 face) const {
    const Topology& topology = m_patch.topology();
    CornerLoop loop;
    for (const NewCorner& corner : keptCorners(topology, face)) {
        loop.push_back(corner);
        const u32 side = corner.mix.corners[0], next = topology.next(side);
        const auto cuts = m_cuts.find(topology.edgeOf(side));
        if (cuts == m_cuts.end()) {
            continue;
        }
        const bool runsAlong = topology.vertexOf(cuts->first) == corner.vertex;
        for (const auto& [share, vertex] : cuts->second) {
            loop.push_back(
                {vertex, runsAlong ? CornerMix::between(side, next, share) : CornerMix::between(next, side, share)});
        }
        if (!runsAlong) {
            std::reverse(loop.end() - std::ssize(cuts->second), loop.end());
        }
    }
    return loop;
}

FaceIndices EdgeCuts::faces() const {
    FaceIndices all;
    for (const auto& [edge, cuts] : m_cuts) {
        const FaceIndices own = m_patch.topology().facesAlong(edge);
        all.insert(all.end(), own.begin(), own.end());
    }
    return sortedSet(std::move(all));
}

void EdgeCuts::mendNeighbours() {
    for (const u32 face : faces()) {
        if (!m_patch.isRemoved(face)) {
            m_patch.replace(m_patch.part(face, loopOf(face)));
        }
    }
}

std::vector<CornerLoop> dividedBy(CornerLoop loop, std::span<const EdgeId> chords) {
    std::vector<CornerLoop> pieces{std::move(loop)};
    for (const EdgeId& chord : chords) {
        for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece) {
            const auto isEnd = [&](const NewCorner& corner) {
                return corner.vertex == chord.first || corner.vertex == chord.second;
            };
            const auto first = std::find_if(piece->begin(), piece->end(), isEnd);
            const auto last = first == piece->end() ? first : std::find_if(first + 1, piece->end(), isEnd);
            if (last != piece->end()) {
                CornerLoop parted(first, last + 1);
                piece->erase(first + 1, last);
                pieces.push_back(std::move(parted));
                break;
            }
        }
    }
    return pieces;
}

} // namespace psy
