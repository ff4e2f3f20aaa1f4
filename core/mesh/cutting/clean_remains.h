#pragma once

#include "core/mesh/cutting/outline.h"
#include "core/mesh/cutting/patches.h"
#include "core/mesh/cutting/remains.h"

namespace psy::csg {

/// What is left of each patch, with nothing thinner than the tolerance and no needless points.
struct CleanRemains {
    std::vector<Vec3> points;
    /// The point of each of the soup's vertices. The mesh's keep their numbers.
    std::vector<u32> pointOf;
    /// By patch.
    std::vector<Outline> outlines;
};

CleanRemains cleanUp(const Soup& soup, const Meetings& meetings, const Grouping& patches, const Remains& remains,
                     const Progress& progress);

} // namespace psy::csg
