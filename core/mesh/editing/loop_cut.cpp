#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/editing/edge_cuts.h"
#include "core/mesh/editing/patchers.h"

namespace psy {
namespace {

std::vector<float> loopCutShares(const mesh_op::LoopCut& cut) {
    const int count = std::clamp(cut.count, 1, mesh_op::LoopCut::maxCount);
    // Not quite to the end, where a row of faces would have no width.
    const float slide = std::isnan(cut.slide) ? 0 : std::clamp(cut.slide, -0.99F, 0.99F);
    std::vector<float> shares;
    for (int number = 1; number <= count; ++number) {
        shares.push_back((static_cast<float>(number) + slide) / static_cast<float>(count + 1));
    }
    return shares;
}

} // namespace

std::vector<Segment> loopCutLines(const Topology& topology, const mesh_op::LoopCut& cut) {
    const auto along = [&](u32 side, float share) -> Vec3 {
        const auto [from, to] = topology.ends(side);
        return topology.position(from) * (1 - share) + topology.position(to) * share;
    };
    const std::vector<float> shares = loopCutShares(cut);
    std::vector<Segment> lines;
    for (const u32 side : ringSides(topology, cut.edge)) {
        for (const float share : shares) {
            lines.push_back({along(side, share), along(topology.next(topology.next(side)), 1 - share)});
        }
    }
    return lines;
}

void patchWith(MeshPatch& patch, const MeshSelection& /*selection*/, const mesh_op::LoopCut& cut) {
    const Topology& topology = patch.topology();
    const std::vector<u32> sides = ringSides(topology, cut.edge);
    if (sides.empty()) {
        throw Error(Tr::tr("A loop cut runs through faces of four corners, and this edge has none. Join triangles "
                           "first, or use the knife."));
    }
    const std::vector<float> shares = loopCutShares(cut);
    EdgeCuts cuts(patch);
    std::vector<EdgeId> chords;
    for (const u32 side : sides) {
        patch.remove(topology.faceOf(side));
        for (const float share : shares) {
            const VertexId from = cuts.cut(side, share);
            chords.emplace_back(from, cuts.cut(topology.next(topology.next(side)), 1 - share));
        }
    }
    for (std::size_t at = 0; at < sides.size(); ++at) {
        const u32 face = topology.faceOf(sides[at]);
        for (CornerLoop& piece :
             dividedBy(cuts.loopOf(face), std::span(chords).subspan(at * shares.size(), shares.size()))) {
            patch.add(patch.part(face, std::move(piece)));
        }
    }
    cuts.mendNeighbours();
    patch.selectEdges(std::move(chords));
}

} // namespace psy
