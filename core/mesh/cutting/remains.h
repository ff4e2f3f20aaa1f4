#pragma once

#include "core/mesh/cutting/meetings.h"

namespace psy::csg {

/// A stretch of the outline of what is left of a facet, which is `weight` layers more on its right than on its left.
struct Stretch {
    u32 facet, from, to;
    int weight;
};

/// What an operation leaves of each active facet, exactly: it may be as thin as the lattice is shaken.
struct Remains {
    /// The soup's positions, then crossings. One crossing may be there several times.
    std::vector<Vec3> points;
    /// Of the touched facets.
    std::vector<Stretch> stretches;
    /// By facet, for the others: how many times it is in the result. Negative if it is flipped.
    std::vector<int> layers;
};

Remains findRemains(const Soup& soup, const Lattice& lattice, const Meetings& meetings, const Progress& progress);

} // namespace psy::csg
