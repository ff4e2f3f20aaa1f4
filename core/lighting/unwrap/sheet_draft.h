#pragma once

#include "core/lighting/unwrap/block_grid.h"

namespace psy {

/// One try at filling a sheet.
struct SheetDraft {
    /// A quick try lays a chart the first way round that fits. A thorough one compares all eight.
    enum class Effort { Quick, Thorough };
    struct Laid {
        u32 chart;
        Footprint footprint;
        BlockGrid::Spot spot;
    };

    SheetDraft(const Eigen::Array2i& blocks, const Vec2& by, Effort how);

    /// `flat` is the chart's footprint at this draft's stretch. Returns whether it found room.
    bool lay(u32 index, const FlatChart& chart, const Footprint& flat);

    Eigen::Array2i size;
    Vec2 stretch;
    Effort effort;
    BlockGrid grid;
    std::vector<Laid> laid;
    /// The shares of the sheet that charts own, and that their triangles cover.
    float used = 0, covered = 0;
};

} // namespace psy
