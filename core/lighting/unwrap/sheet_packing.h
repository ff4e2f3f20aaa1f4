#pragma once

#include "core/base/progress.h"
#include "core/lighting/unwrap/flat_chart.h"

namespace psy {

struct PackedCharts {
    struct Place {
        u32 sheet = 0;
        /// From the chart's texels to the sheet's.
        Eigen::AffineCompact2f transform;
    };

    std::vector<LightmapLayout::Sheet> sheets;
    /// For each chart.
    std::vector<Place> places;
};

/// Lays charts on sheets at `scale` times their size. Charts that follow each other mostly share a sheet. They shrink
/// by up to a seventh where that saves a sheet, and grow to fill one that has room to spare. One that is too
/// large to be laid well is replaced in `charts` by its pieces.
PackedCharts packCharts(std::vector<FlatChart>& charts, float scale, const Progress& progress);

} // namespace psy
