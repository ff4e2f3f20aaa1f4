#pragma once

#include "core/mesh/cutting/lattice.h"

namespace psy::csg {

/// The line in which two facets cross. It runs along the cross product of their normals.
struct Seam {
    /// In rising order.
    std::array<u32, 2> facets;
    /// Each is on an edge of one facet and inside the other, or is a corner of both.
    std::array<Spot, 2> ends;
};

/// How the facets of a soup meet. Only a tool meets anything.
struct Meetings {
    /// In the order of their facets.
    std::vector<Seam> seams;
    /// Facets that are about parallel and within reach of each other, in rising order.
    Pairs alongside;
    /// By facet: whether its face is active and within reach of another. The rest are kept or dropped whole.
    std::vector<bool> isTouched;
};

/// Of tools' facets that have the same corners, the first gets the weight of all. Tangles are marked.
Meetings findMeetings(Soup& soup, const Lattice& lattice, const Progress& progress);

} // namespace psy::csg
