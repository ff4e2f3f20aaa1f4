#pragma once

#include "core/lighting/unwrap/flat_chart.h"

#include <bitset>
#include <map>

namespace psy {

/// The blocks that a chart needs, at one size and turn.
struct Footprint {
    struct Run {
        int row, first, length;
    };

    /// `stretch` is along the sheet's axes. The chart then grows a little more, to use all of its last blocks.
    Footprint(const FlatChart& chart, const Vec2& stretch, bool isUpright);
    Footprint() = default;
    /// Turned by half.
    Footprint reversed() const;
    /// From left to right.
    Footprint mirrored() const;
    /// The mean row of its blocks.
    float middleRow() const;

    int columns = 0, rows = 0, blocks = 0;
    /// The longest first.
    std::vector<Run> runs;
    /// From the chart's texels to those of its blocks.
    Eigen::AffineCompact2f transform;
};

/// The free blocks of a sheet.
class BlockGrid {
public:
    static constexpr int largestSide = LightmapLayout::largestSide / LightmapLayout::blockSide;
    struct Spot {
        int row, column;
        auto operator<=>(const Spot&) const = default;
    };

    BlockGrid(int columns, int rows);

    /// The highest place where it fits, and of those the leftmost. It may lie in another's hole.
    std::optional<Spot> find(const Footprint& footprint);
    void take(const Footprint& footprint, Spot spot);

private:
    using Row = std::bitset<largestSide>;

    /// The columns at which a free run of that length starts.
    Row startsOfRuns(int row, int length);

    std::vector<Row> m_free;
    int m_columns;
    /// For each row, a length that no free run has.
    std::vector<int> m_tooLong;
    /// By the measures of a footprint, the row above which one like it found no room.
    std::map<std::array<int, 5>, int> m_firstRows;
};

} // namespace psy
