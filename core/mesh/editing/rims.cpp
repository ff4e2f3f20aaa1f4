#include "core/mesh/editing/rims.h"

#include "core/mesh/editing/disjoint_sets.h"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace psy {
namespace {

std::vector<u32> sidesOfFaces(const Topology& topology, const FaceIndices& faces, bool areInner) {
    std::vector<u32> sides;
    for (const u32 index : faces) {
        const Face& face = topology.mesh()[index];
        for (u32 side = face.firstCorner; side < face.firstCorner + face.cornerCount; ++side) {
            const u32 other = topology.opposite(side);
            if ((other != plb::noIndex && isAmong(faces, topology.faceOf(other))) == areInner) {
                sides.push_back(side);
            }
        }
    }
    return sides;
}

} // namespace

std::vector<u32> openSidesOf(const Topology& topology, const MeshSelection& selection) {
    std::vector<u32> sides = converted(topology, selection, ElementType::Edge).ids;
    std::erase_if(sides, [&](u32 side) {
        return !topology.isOpen(side) || topology.vertexOf(side) == topology.vertexOf(topology.next(side));
    });
    return sides;
}

std::optional<std::vector<SideChain>> chainsOf(const Topology& topology, std::span<const u32> sides) {
    std::unordered_map<VertexId, u32> leaving;
    std::unordered_set<VertexId> reached;
    for (const u32 side : sides) {
        const auto [from, to] = topology.ends(side);
        if (!leaving.emplace(from, side).second || !reached.insert(to).second) {
            return {};
        }
    }
    std::vector<SideChain> chains;
    for (const bool isClosed : {false, true}) {
        for (const u32 first : sides) {
            VertexId vertex = topology.vertexOf(first);
            if (!leaving.contains(vertex) || reached.contains(vertex) != isClosed) {
                continue;
            }
            SideChain& chain = chains.emplace_back(SideChain{{}, isClosed});
            while (const auto step = leaving.extract(vertex)) {
                chain.sides.push_back(step.mapped());
                vertex = topology.ends(step.mapped()).second;
            }
        }
    }
    return chains;
}

std::vector<FaceIndices> patchesAcross(const Topology& topology, std::span<const EdgeName> edges) {
    DisjointSets sets(topology.mesh().faceCount());
    FaceIndices faces;
    for (const EdgeName edge : edges) {
        if (const u32 other = topology.opposite(edge); other != plb::noIndex) {
            sets.join(topology.faceOf(edge), topology.faceOf(other));
            faces.insert(faces.end(), {topology.faceOf(edge), topology.faceOf(other)});
        }
    }
    std::map<u32, FaceIndices> groups;
    for (const u32 face : sortedSet(std::move(faces))) {
        groups[sets.find(face)].push_back(face);
    }
    std::vector<FaceIndices> patches;
    patches.reserve(groups.size());
    for (auto& [first, group] : groups) {
        patches.push_back(std::move(group));
    }
    return patches;
}

std::vector<EdgeName> innerEdgesOf(const Topology& topology, const FaceIndices& faces) {
    std::vector<u32> sides = sidesOfFaces(topology, faces, true);
    std::erase_if(sides, [&](u32 side) { return !topology.hasEdge(side); });
    return sides;
}

std::optional<SideChain> onlyRimOf(const Topology& topology, const FaceIndices& faces) {
    const auto chains = chainsOf(topology, sidesOfFaces(topology, faces, false));
    return chains && chains->size() == 1 ? std::optional(chains->front()) : std::nullopt;
}

} // namespace psy
