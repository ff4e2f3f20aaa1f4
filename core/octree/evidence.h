#pragma once

#include "core/octree/slot_matching.h"
#include "core/plb/records.h"

#include <map>

namespace psy {

using Collisions = std::vector<const plb::Collision*>;

/// What some trees say about the format's open conventions, as counts that can be pooled. It holds no content.
struct Evidence {
    struct ForCube {
        /// Trees that are sound in this form, and damaged trees that it explains best.
        std::int64_t sound = 0, damaged = 0;
        /// How many of those rule out each octant for each slot.
        SlotCosts refuted{};
    };

    /// Pools the trees of a scene. In a large one, the smaller trees are not examined once the larger leave no doubt.
    void add(const plb::Scene& scene);
    void add(const Collisions& collisions, const std::vector<plb::NavMesh>& navigation);
    void add(const Evidence& other);

    std::int64_t trees = 0;
    /// The trees whose leaves and cells were examined, and those of them that no leaf layout fits.
    std::int64_t examined = 0, unreadable = 0;
    /// By LeafLayout, CubeForm and RootPlace.
    std::array<std::int64_t, 5> leafFits{};
    std::array<ForCube, 3> cubes{};
    std::array<std::int64_t, 2> roots{};
    /// How many trees have each tag, and how many polygons have each word that is no link to navigation.
    std::map<u32, std::int64_t> tags, noNavigationWords;
};

/// The collisions that have a tree, the one with the most primitives first.
Collisions largestTreesFirst(Collisions collisions);

} // namespace psy
