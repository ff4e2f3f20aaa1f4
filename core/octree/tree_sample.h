#pragma once

#include "core/octree/octree_view.h"
#include "core/octree/slot_matching.h"

#include <bitset>

/// What one stored tree says about its own conventions.
namespace psy {

/// The leaf layouts that explain a tree best. None if its leaves overrun or list too little under all of them.
std::vector<LeafLayout> fittingLeafLayouts(const plb::Octree& tree);

/// Some of a collision's polygons with the cells that list them, to try cubes and slot orders against.
/// The collision must outlive it.
class TreeSample {
public:
    struct Fit {
        /// Whether the cube holds every polygon, and some slot order lists each wherever it lies.
        bool sound = false;
        /// Whether that is so at least for most of what the cube holds, as in a damaged tree that is read rightly.
        bool credible = false;
        /// How many times a polygon was not found.
        std::int64_t faults = 0;
        /// 1 where the tree rules out that a slot holds an octant.
        SlotCosts refuted{};
    };

    TreeSample(const plb::Collision& collision, LeafLayout layout);

    Fit fit(CubeForm form) const;
    /// Whether each sampled polygon is listed in every cell that it crosses.
    bool agreesWith(CubeForm form, const SlotOrder& order) const;

private:
    static constexpr std::size_t capacity = 192;
    using Members = std::bitset<capacity>;
    /// For each slot, a bit for each octant that it may hold.
    using Possible = std::array<u8, 8>;
    struct Tally {
        SlotCosts misses{};
        std::array<std::int64_t, 8> crossings{};
        /// Caps the work on a tree that is far finer than its polygons.
        int cellsLeft = 2000;
    };

    std::vector<u32> choosePolygons(const plb::Collision& collision) const;
    Tally tally(CubeForm form, const Possible& possible) const;
    void tallyNode(const OctreeView::Cell& node, const Cube& cube, const std::vector<u8>& members,
                   const Possible& possible, Tally& tally) const;

    OctreeView m_view;
    Box3 m_bounds;
    std::vector<Triangle> m_insets;
    /// For each cell, the sampled polygons that are listed at or under it.
    std::vector<Members> m_listed;
};

} // namespace psy
