#include "core/lighting/unwrap/sheet_packing.h"

#include "core/lighting/unwrap/block_grid.h"

#include <bit>
#include <cmath>
#include <deque>
#include <numeric>

namespace psy {
namespace {

/// One try at filling a sheet.
struct SheetDraft {
    struct Laid {
        u32 chart;
        Footprint footprint;
        BlockGrid::Spot spot;
    };

    SheetDraft(const Eigen::Array2i& blocks, const Vec2& by) : size(blocks), stretch(by), grid(size.x(), size.y()) {}

    void lay(u32 index, const FlatChart& chart, Footprint footprint) {
        for (const bool isUpright : {false, true}) {
            if (isUpright) {
                footprint = Footprint(chart, stretch, true);
            }
            auto spot = grid.find(footprint);
            if (footprint.blocks < footprint.columns * footprint.rows) {
                Footprint reversed = footprint.reversed();
                if (const auto other = grid.find(reversed); other && (!spot || *other < *spot)) {
                    spot = other;
                    footprint = std::move(reversed);
                }
            }
            if (spot) {
                grid.take(footprint, *spot);
                const float blockCount = static_cast<float>(size.prod());
                used += static_cast<float>(footprint.blocks) / blockCount;
                covered += chart.area * std::abs(footprint.transform.linear().determinant()) /
                           (blockCount * LightmapLayout::blockSide * LightmapLayout::blockSide);
                laid.push_back({index, std::move(footprint), *spot});
                return;
            }
        }
        leftOver.push_back(index);
    }

    Eigen::Array2i size;
    Vec2 stretch;
    BlockGrid grid;
    std::vector<Laid> laid;
    std::vector<u32> leftOver;
    /// The shares of the sheet that charts own, and that their triangles cover.
    float used = 0, covered = 0;
};

class SheetFiller {
public:
    SheetFiller(std::span<const FlatChart> charts, float scale, const Progress& progress)
        : m_charts(charts), m_stretch(scale, scale), m_progress(progress), m_footprints(charts.size()),
          m_waiting(charts.size()) {
        std::iota(m_waiting.begin(), m_waiting.end(), 0);
        const auto measure = [&](std::size_t index) { m_footprints[index] = {charts[index], m_stretch, false}; };
        parallelFor(charts.size(), measure, progress.silent());
        m_allBlocks = waitingBlocks();
        m_packed.places.resize(charts.size());
    }

    PackedCharts run() {
        while (!m_waiting.empty()) {
            const double blocks = waitingBlocks();
            m_progress.report(static_cast<float>(1 - blocks / m_allBlocks));
            keep(grown(filled(sizeFor(blocks), blocks)));
        }
        return std::move(m_packed);
    }

private:
    double waitingBlocks() const {
        return std::accumulate(m_waiting.begin(), m_waiting.end(), 0.0,
                               [&](double sum, u32 chart) { return sum + m_footprints[chart].blocks; });
    }

    /// One that holds all that waits. If much of that would stay empty, one of half the size, for another to follow.
    Eigen::Array2i sizeFor(double blocks) const {
        constexpr u32 smallestSide = 16, mostOblong = 8;
        Eigen::Array2i size = Eigen::Array2i::Constant(smallestSide);
        for (const u32 chart : m_waiting) {
            const auto around = [](int side) { return static_cast<int>(std::bit_ceil(static_cast<u32>(side))); };
            size = size.max(Eigen::Array2i(around(m_footprints[chart].columns), around(m_footprints[chart].rows)));
        }
        size = size.max(size.maxCoeff() / mostOblong);
        const auto shouldDouble = [&] {
            const bool isSmall = size.prod() < std::max(m_allBlocks / 8, 64.0 * 64);
            return size.minCoeff() < BlockGrid::largestSide && blocks > (isSmall ? 1 : 1.45) * size.prod();
        };
        while (shouldDouble()) {
            (size.x() > size.y() ? size.y() : size.x()) *= 2;
        }
        return size;
    }

    std::vector<u32> takeWaiting(double blocks) {
        std::vector<u32> taken;
        for (; blocks > 0 && !m_waiting.empty(); m_waiting.pop_front()) {
            taken.push_back(m_waiting.front());
            blocks -= m_footprints[taken.back()].blocks;
        }
        // From tall to flat, but long strips early, since they fit no gap.
        std::ranges::stable_sort(taken, std::greater(), [&](u32 chart) {
            const Footprint& own = m_footprints[chart];
            return std::pair(own.rows + (own.columns > 32 ? own.columns / 4 : 0), own.columns);
        });
        return taken;
    }

    /// Nothing unless they all fit.
    std::optional<SheetDraft> draftOf(std::span<const u32> charts, const Eigen::Array2i& size, const Vec2& stretch) {
        SheetDraft draft(size, stretch);
        for (const u32 chart : charts) {
            m_progress.silent().report(0);
            draft.lay(chart, m_charts[chart], {m_charts[chart], stretch, false});
            if (!draft.leftOver.empty()) {
                return {};
            }
        }
        return draft;
    }

    SheetDraft filled(const Eigen::Array2i& size, double blocks) {
        SheetDraft draft(size, m_stretch);
        const bool mayBeLast = blocks < 1.1 * size.prod();
        std::vector<u32> charts;
        for (int round = 0; round < 3 && draft.used < 0.9F; ++round) {
            charts = takeWaiting(mayBeLast ? blocks : size.prod() * (round == 0 ? 1 : 0.5));
            for (const u32 chart : charts) {
                draft.lay(chart, m_charts[chart], m_footprints[chart]);
            }
            if (mayBeLast) {
                break;
            }
        }
        for (const float share : {0.95F, 0.9F}) {
            if (mayBeLast && !draft.leftOver.empty()) {
                if (auto smaller = draftOf(charts, size, m_stretch * share)) {
                    return std::move(*smaller);
                }
            }
        }
        std::ranges::sort(draft.leftOver);
        m_waiting.insert(m_waiting.begin(), draft.leftOver.begin(), draft.leftOver.end());
        return draft;
    }

    /// Both ways at once, and then each way alone, which a few large charts need.
    SheetDraft grown(SheetDraft draft) {
        std::vector<u32> charts;
        for (const SheetDraft::Laid& laid : draft.laid) {
            charts.push_back(laid.chart);
        }
        for (const Vec2& axes : {Vec2(1, 1), Vec2(1, 0), Vec2(0, 1)}) {
            if (draft.covered >= 0.76F || draft.used >= 0.9F) {
                break;
            }
            const Vec2 start = draft.stretch;
            const float room = 1 / std::max(draft.used, 0.01F);
            float low = 1, high = axes.sum() > 1 ? 1.1F * std::sqrt(room) : std::min(room, 2.0F);
            while (high > 1.015F * low) {
                const float middle = (low + high) / 2;
                auto tried = draftOf(charts, draft.size, start + start.cwiseProduct(axes) * (middle - 1));
                (tried ? low : high) = middle;
                if (tried) {
                    draft = std::move(*tried);
                }
            }
        }
        return draft;
    }

    void keep(const SheetDraft& draft) {
        constexpr int side = LightmapLayout::blockSide;
        LightmapLayout::Sheet sheet{draft.size.x() * side, draft.size.y() * side,
                                    std::vector<u32>(draft.size.prod(), LightmapLayout::noChart)};
        for (const auto& [chart, footprint, spot] : draft.laid) {
            m_packed.places[chart] = {static_cast<u32>(m_packed.sheets.size()), footprint.transform};
            m_packed.places[chart].transform.translation() += Vec2(spot.column, spot.row) * side;
            for (const Footprint::Run& run : footprint.runs) {
                std::fill_n(&sheet.owners[(spot.row + run.row) * draft.size.x() + spot.column + run.first], run.length,
                            chart);
            }
        }
        m_packed.sheets.push_back(std::move(sheet));
    }

    std::span<const FlatChart> m_charts;
    const Vec2 m_stretch;
    const Progress& m_progress;
    std::vector<Footprint> m_footprints;
    std::deque<u32> m_waiting;
    double m_allBlocks = 0;
    PackedCharts m_packed;
};

} // namespace

PackedCharts packCharts(std::span<const FlatChart> charts, float scale, const Progress& progress) {
    return SheetFiller(charts, scale, progress).run();
}

} // namespace psy
