#include "core/mesh/editing/mesh_selection.h"

#include <unordered_set>

namespace psy {
namespace {

u32 cornerCountAt(const Topology& topology, u32 side) {
    return topology.mesh()[topology.faceOf(side)].cornerCount;
}

/// Whether a corner's vertex has just this many faces, which go all the way round it.
bool isAmidFaces(const Topology& topology, u32 corner, std::size_t count) {
    if (topology.cornersAt(topology.vertexOf(corner)).size() != count) {
        return false;
    }
    const std::vector<u32> fan = topology.fanAt(corner);
    return fan.size() == count && topology.opposite(fan.back()) != plb::noIndex;
}

/// The sides of a face that is the cap of a tube, as far as it is one.
std::vector<u32> roundCap(const Topology& topology, u32 start) {
    std::vector<u32> sides{start};
    for (u32 side = topology.next(start); side != start && isAmidFaces(topology, side, 3); side = topology.next(side)) {
        sides.push_back(side);
    }
    for (u32 side = start; topology.previous(side) != start && isAmidFaces(topology, side, 3);) {
        sides.push_back(side = topology.previous(side));
    }
    return sides;
}

std::vector<u32> loopSides(const Topology& topology, EdgeName edge) {
    if (topology.isOpen(edge)) {
        return topology.holeAt(edge);
    }
    const u32 back = topology.opposite(edge);
    if (back == plb::noIndex) {
        return {edge};
    }
    if (const u32 larger = cornerCountAt(topology, back) > cornerCountAt(topology, edge) ? back : edge;
        cornerCountAt(topology, larger) > 4 && isAmidFaces(topology, edge, 3) && isAmidFaces(topology, back, 3)) {
        return roundCap(topology, larger);
    }
    std::vector<u32> sides{edge};
    for (const u32 start : {edge, back}) {
        for (u32 side = start; isAmidFaces(topology, topology.next(side), 4);) {
            side = topology.next(topology.opposite(topology.next(side)));
            if (side == start) {
                return sides;
            }
            sides.push_back(side);
        }
    }
    return sides;
}

MeshSelection edgesOfSides(const Topology& topology, std::vector<u32> sides) {
    std::transform(sides.begin(), sides.end(), sides.begin(), [&](u32 side) { return topology.edgeOf(side); });
    return {ElementType::Edge, sortedSet(std::move(sides))};
}

} // namespace

MeshSelection edgeLoop(const Topology& topology, EdgeName edge) {
    return edgesOfSides(topology, topology.hasEdge(edge) ? loopSides(topology, edge) : std::vector<u32>());
}

std::vector<u32> ringSides(const Topology& topology, EdgeName edge) {
    std::vector<u32> sides;
    if (!topology.hasEdge(edge)) {
        return sides;
    }
    std::unordered_set<u32> crossed;
    for (const u32 start : {edge, topology.opposite(edge)}) {
        for (u32 side = start; side != plb::noIndex && cornerCountAt(topology, side) == 4 &&
                               crossed.insert(topology.faceOf(side)).second;) {
            const u32 across = topology.next(topology.next(side));
            sides.push_back(start == edge ? side : across);
            side = topology.opposite(across);
        }
    }
    return sides;
}

MeshSelection edgeRing(const Topology& topology, EdgeName edge) {
    std::vector<u32> sides(topology.hasEdge(edge) ? 1 : 0, edge);
    for (const u32 side : ringSides(topology, edge)) {
        sides.insert(sides.end(), {side, topology.next(topology.next(side))});
    }
    return edgesOfSides(topology, std::move(sides));
}

MeshSelection faceLoop(const Topology& topology, EdgeName edge) {
    FaceIndices faces;
    for (const u32 side : ringSides(topology, edge)) {
        faces.push_back(topology.faceOf(side));
    }
    return selectionOf(topology.mesh(), sortedSet(std::move(faces)));
}

} // namespace psy
