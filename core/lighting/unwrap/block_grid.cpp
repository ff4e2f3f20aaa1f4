#include "core/lighting/unwrap/block_grid.h"

#include <bit>
#include <cmath>

namespace psy {
namespace {

std::vector<Footprint::Run> runsUnder(const FlatChart& chart, const Footprint& box) {
    std::vector<u8> isUsed(static_cast<std::size_t>(box.columns) * box.rows);
    for (std::size_t index = 0; index < chart.faces.size(); ++index) {
        const auto own = chart.triangle(index);
        const std::array<Vec2, 3> corners{box.transform * own[0], box.transform * own[1], box.transform * own[2]};
        forEachBlockRun(corners, box.columns, box.rows, [&](int row, int first, int last) {
            std::fill_n(&isUsed[row * box.columns + first], last - first + 1, 1);
        });
    }
    std::vector<Footprint::Run> runs;
    for (int row = 0; row < box.rows; ++row) {
        for (int column = 0; column < box.columns; ++column) {
            if (const int at = row * box.columns + column; isUsed[at] != 0) {
                if (column == 0 || isUsed[at - 1] == 0) {
                    runs.push_back({row, column, 0});
                }
                ++runs.back().length;
            }
        }
    }
    std::ranges::stable_sort(runs, std::greater(), &Footprint::Run::length);
    return runs;
}

} // namespace

Footprint::Footprint(const FlatChart& chart, const Vec2& stretch, bool isUpright) {
    constexpr float side = LightmapLayout::blockSide, border = filterReach + 0.01F;
    const Eigen::Array2f size = (isUpright ? chart.size.reverse().eval() : chart.size).cwiseMax(1e-3F);
    // Rounding down by a hair is better than a further row of blocks.
    const Eigen::Array2f counts =
        ((size * stretch.array() + 2 * border) / side - 0.1F).ceil().max(2).min(float{BlockGrid::largestSide});
    columns = static_cast<int>(counts.x());
    rows = static_cast<int>(counts.y());
    const Eigen::Array2f scale = (counts * side - 2 * border) / size;
    if (isUpright) {
        transform.matrix() << 0, -scale.x(), counts.x() * side - border, scale.y(), 0, border;
    } else {
        transform.matrix() << scale.x(), 0, border, 0, scale.y(), border;
    }
    if (chart.area > 0.97F * chart.size.prod() || std::min(columns, rows) == 2) {
        for (int row = 0; row < rows; ++row) {
            runs.push_back({row, 0, columns});
        }
    } else {
        runs = runsUnder(chart, *this);
    }
    for (const Run& run : runs) {
        blocks += run.length;
    }
}

Footprint Footprint::reversed() const {
    Footprint other = *this;
    for (Run& run : other.runs) {
        run = {rows - 1 - run.row, columns - run.first - run.length, run.length};
    }
    other.transform.matrix() = -transform.matrix();
    other.transform.translation() += Vec2(columns, rows) * LightmapLayout::blockSide;
    return other;
}

Footprint Footprint::mirrored() const {
    Footprint other = *this;
    for (Run& run : other.runs) {
        run.first = columns - run.first - run.length;
    }
    other.transform.matrix().row(0) *= -1;
    other.transform.translation().x() += static_cast<float>(columns * LightmapLayout::blockSide);
    return other;
}

float Footprint::middleRow() const {
    int sum = 0;
    for (const Run& run : runs) {
        sum += run.row * run.length;
    }
    return static_cast<float>(sum) / static_cast<float>(blocks);
}

BlockGrid::BlockGrid(int columns, int rows)
    : m_free(rows, ~Row() >> (largestSide - columns)), m_columns(columns), m_tooLong(rows, columns + 1) {}

BlockGrid::Row BlockGrid::startsOfRuns(int row, int length) {
    if (length >= m_tooLong[row]) {
        return {};
    }
    Row starts = m_free[row];
    for (int known = 1; known < length; known *= 2) {
        starts &= starts >> std::min(known, length - known);
    }
    m_tooLong[row] = starts.none() ? length : m_tooLong[row];
    return starts;
}

std::optional<BlockGrid::Spot> BlockGrid::find(const Footprint& footprint) {
    if (footprint.columns > m_columns) {
        return {};
    }
    const Row inside = ~Row() >> (largestSide - (m_columns - footprint.columns + 1));
    const Footprint::Run& longest = footprint.runs.front();
    int& row = m_firstRows[{footprint.columns, footprint.rows, footprint.blocks, longest.row, longest.first}];
    for (; row + footprint.rows <= std::ssize(m_free); ++row) {
        const auto isTooLong = [&](const Footprint::Run& run) { return run.length >= m_tooLong[row + run.row]; };
        if (std::ranges::any_of(footprint.runs, isTooLong)) {
            continue;
        }
        Row columns = inside;
        for (auto run = footprint.runs.begin(); run != footprint.runs.end() && columns.any(); ++run) {
            columns &= startsOfRuns(row + run->row, run->length) >> run->first;
        }
        for (int column = 0; columns.any(); column += 64, columns >>= 64) {
            if (const quint64 word = (columns & Row(~quint64{0})).to_ullong(); word != 0) {
                return Spot{row, column + std::countr_zero(word)};
            }
        }
    }
    return {};
}

void BlockGrid::take(const Footprint& footprint, Spot spot) {
    for (const Footprint::Run& run : footprint.runs) {
        m_free[spot.row + run.row] &= ~(~Row() >> (largestSide - run.length) << (spot.column + run.first));
    }
}

} // namespace psy
