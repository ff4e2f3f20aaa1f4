#pragma once

#include "core/mesh/cutting/basics.h"

namespace psy::csg {

/// Between two points, from the lower number to the higher.
struct Edge {
    u32 from, to;
    /// How many more layers of the area lie on its right than on its left, seen from the front.
    int weight;
    /// It stays even with no weight, to keep apart what belongs to different faces.
    bool isGuide = false;

    std::uint64_t key() const { return paired(from, to); }
    bool operator==(const Edge&) const = default;
};

/// A flat area, given by its boundary. A surface is closed if its outlines sum to nothing, and that stays so however
/// points are merged and edges split, if it is done alike in all of them.
struct Outline {
    Vec3d normal = Vec3d::UnitY();
    std::vector<Edge> edges;
    /// No edges cross, and no point is within the tolerance of another or of an edge.
    bool isTidy = false;

    void add(u32 from, u32 to, int weight, bool isGuide = false) {
        if (from != to) {
            edges.push_back(from < to ? Edge{from, to, weight, isGuide} : Edge{to, from, -weight, isGuide});
        }
    }
    void add(const CornerTriple& corners, int weight) {
        for (u32 side = 0; side < 3; ++side) {
            add(corners[side], corners[nextSide(side)], weight);
        }
    }
    /// Sorts the edges, makes one of those with the same ends, and drops those that come to nothing.
    void sum();
};

} // namespace psy::csg
