#pragma once

#include "core/mesh/cutting/meetings.h"

namespace psy::csg {

/// Numbers sorted into sets, which are in the order of their first members.
struct Grouping {
    /// For each number, its set, or none.
    std::vector<u32> groupOf;
    /// Those of each set in turn.
    std::vector<u32> members;
    std::vector<u32> starts{0};
    /// Of each set's plane, on the side that its first member faces.
    std::vector<Vec3d> normals;

    u32 count() const { return static_cast<u32>(normals.size()); }
    std::span<const u32> operator[](u32 group) const {
        return {members.data() + starts[group], starts[group + 1] - starts[group]};
    }
};

/// Sorts the touched facets into patches: those that adjoin in one plane and look alike, and so need no edge between.
Grouping findPatches(const Soup& soup, const Meetings& meetings);

/// Each pair once, in rising order.
Pairs patchesAlongside(const Meetings& meetings, const Grouping& patches);

/// Sorts patches into sheets: those that meet in one plane, whichever way they face. A skin that rounding has left
/// between two of them is an area that the sheet covers once forwards and once backwards, which is not at all.
Grouping findSheets(const Soup& soup, const Grouping& patches, const Pairs& alongside);

} // namespace psy::csg
