#include "core/lighting/unwrap/sheet_packing.h"

#include "core/lighting/unwrap/sheet_draft.h"

#include <bit>
#include <cmath>
#include <deque>
#include <numeric>
#include <queue>

namespace psy {
namespace {

/// The share of a sheet that triangles should cover.
constexpr float leastFill = 0.705F;

std::vector<u32> chartsOn(const SheetDraft& draft) {
    std::vector<u32> charts(draft.laid.size());
    std::ranges::transform(draft.laid, charts.begin(), &SheetDraft::Laid::chart);
    return charts;
}

class SheetFiller {
public:
    SheetFiller(std::vector<FlatChart>& charts, float scale, const Progress& progress)
        : m_charts(charts), m_stretch(scale, scale), m_progress(progress), m_footprints(charts.size()),
          m_waiting(charts.size()) {
        std::iota(m_waiting.begin(), m_waiting.end(), 0);
        const auto measure = [&](std::size_t index) { m_footprints[index] = {charts[index], m_stretch, false}; };
        parallelFor(charts.size(), measure, progress.silent());
        m_allBlocks = waitingBlocks();
    }

    PackedCharts run() {
        std::vector<SheetDraft> drafts;
        while (!m_waiting.empty()) {
            const double blocks = waitingBlocks();
            m_progress.report(static_cast<float>(1 - blocks / m_allBlocks));
            drafts.push_back(grown(filled(sizeFor(blocks), blocks)));
        }
        // The last sheet gets what no other had room for, which is often small charts that are mostly border.
        while (drafts.size() > 1 && drafts.back().covered < leastFill && takeIn(drafts.end()[-2], drafts.back())) {
            drafts.pop_back();
        }
        for (SheetDraft& draft : drafts) {
            keep(improved(std::move(draft)));
        }
        dropUnlaidCharts();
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
        SheetDraft draft(size, stretch, SheetDraft::Effort::Quick);
        for (const u32 chart : charts) {
            m_progress.silent().report(0);
            if (!draft.lay(chart, m_charts[chart], {m_charts[chart], stretch, false})) {
                return {};
            }
        }
        return draft;
    }

    SheetDraft filled(const Eigen::Array2i& size, double blocks) {
        SheetDraft draft(size, m_stretch, SheetDraft::Effort::Quick);
        const bool mayBeLast = blocks < 1.1 * size.prod();
        std::vector<u32> charts, leftOver;
        for (int round = 0; round < 3 && draft.used < 0.9F; ++round) {
            charts = takeWaiting(mayBeLast ? blocks : size.prod() * (round == 0 ? 1 : 0.5));
            for (const u32 chart : charts) {
                if (!draft.lay(chart, m_charts[chart], m_footprints[chart])) {
                    leftOver.push_back(chart);
                }
            }
            if (mayBeLast) {
                break;
            }
        }
        for (const float share : {0.95F, 0.9F}) {
            if (mayBeLast && !leftOver.empty()) {
                if (auto smaller = draftOf(charts, size, m_stretch * share)) {
                    return std::move(*smaller);
                }
            }
        }
        std::ranges::sort(leftOver);
        m_waiting.insert(m_waiting.begin(), leftOver.begin(), leftOver.end());
        return draft;
    }

    /// Both ways at once, and then each way alone, which a few large charts need.
    SheetDraft grown(SheetDraft draft) {
        const std::vector<u32> charts = chartsOn(draft);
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

    /// Lays the largest first, and the halves of one that finds no room. Nothing unless they all fit.
    std::optional<SheetDraft> thoroughDraftOf(std::span<const u32> charts, const Eigen::Array2i& size,
                                              const Vec2& stretch) {
        constexpr float shortestHalved = 12;
        SheetDraft draft(size, stretch, SheetDraft::Effort::Thorough);
        const std::size_t chartCount = m_charts.size();
        std::priority_queue<std::pair<float, u32>> bySize;
        for (const u32 chart : charts) {
            bySize.emplace(m_charts[chart].size.prod(), chart);
        }
        while (!bySize.empty()) {
            m_progress.silent().report(0);
            const u32 index = bySize.top().second;
            bySize.pop();
            const FlatChart& chart = m_charts[index];
            // A footprint would squeeze one that is longer than any sheet.
            if (chart.size.x() * stretch.maxCoeff() < LightmapLayout::largestSide &&
                draft.lay(index, chart, {chart, stretch, false})) {
                continue;
            }
            std::vector<FlatChart> halves;
            if (!chart.isImported && chart.size.x() >= shortestHalved) {
                halves = chart.halves();
            }
            if (halves.size() < 2) {
                m_charts.resize(chartCount);
                return {};
            }
            for (FlatChart& half : halves) {
                bySize.emplace(half.size.prod(), static_cast<u32>(m_charts.size()));
                m_charts.push_back(std::move(half));
            }
        }
        return draft;
    }

    /// Adds the charts of `other` to `draft`, if all of them can shrink enough.
    bool takeIn(SheetDraft& draft, const SheetDraft& other) {
        constexpr float leastShare = 0.86F;
        std::vector<u32> charts = chartsOn(draft);
        std::ranges::copy(chartsOn(other), std::back_inserter(charts));
        const float room =
            std::sqrt(draft.used * static_cast<float>(draft.size.prod()) / blocksOf(charts, draft.stretch));
        for (const float share : {1.0F, 0.97F, 0.93F}) {
            const Vec2 stretch = draft.stretch * room * share;
            if (stretch.prod() < (m_stretch * leastShare).prod()) {
                break;
            }
            if (auto both = thoroughDraftOf(charts, draft.size, stretch)) {
                draft = std::move(*both);
                return true;
            }
        }
        return false;
    }

    /// Tries harder with a sheet that is too empty: at its size, and then at a larger one, of which borders take less.
    SheetDraft improved(SheetDraft draft) {
        constexpr int smallSheet = 128 * 128;
        constexpr float mostUsed = 0.95F, mostWidening = 6;
        if (draft.covered >= leastFill || draft.covered < 0.05F) {
            return draft;
        }
        const std::vector<u32> charts = chartsOn(draft);
        Eigen::Array2i size = draft.size;
        for (int times = 1; size.maxCoeff() <= BlockGrid::largestSide; times *= 2) {
            const bool isCheap = size.prod() <= m_allBlocks / 3 || (times == 2 && draft.size.prod() <= smallSheet);
            if (times > 1 && !isCheap) {
                break;
            }
            for (const float fill : {leastFill + 0.02F, leastFill + 0.005F}) {
                const float growth = static_cast<float>(times) * fill / draft.covered;
                // Strips lie flat, and gain most by being wider.
                for (const Vec2& axes : {Vec2(Vec2::Constant(std::sqrt(growth))), Vec2(1, growth)}) {
                    const Vec2 stretch = draft.stretch.cwiseProduct(axes);
                    if (axes.y() > mostWidening ||
                        blocksOf(charts, stretch) > mostUsed * static_cast<float>(size.prod())) {
                        continue;
                    }
                    if (auto tried = thoroughDraftOf(charts, size, stretch); tried && tried->covered >= leastFill) {
                        return std::move(*tried);
                    }
                }
            }
            (size.x() > size.y() ? size.y() : size.x()) *= 2;
        }
        return draft;
    }

    float blocksOf(std::span<const u32> charts, const Vec2& stretch) const {
        return std::accumulate(charts.begin(), charts.end(), 0.0F, [&](float sum, u32 chart) {
            return sum + static_cast<float>(Footprint(m_charts[chart], stretch, false).blocks);
        });
    }

    void keep(const SheetDraft& draft) {
        m_packed.places.resize(m_charts.size());
        constexpr int side = LightmapLayout::blockSide;
        LightmapLayout::Sheet sheet{draft.size.x() * side, draft.size.y() * side,
                                    std::vector<u32>(draft.size.prod(), LightmapLayout::noChart)};
        for (const auto& [chart, footprint, spot] : draft.laid) {
            m_laid.push_back(chart);
            m_packed.places[chart] = {static_cast<u32>(m_packed.sheets.size()), footprint.transform};
            m_packed.places[chart].transform.translation() += Vec2(spot.column, spot.row) * side;
            for (const Footprint::Run& run : footprint.runs) {
                std::fill_n(&sheet.owners[(spot.row + run.row) * draft.size.x() + spot.column + run.first], run.length,
                            chart);
            }
        }
        m_packed.sheets.push_back(std::move(sheet));
    }

    /// Those that were halved, and halves that were only tried.
    void dropUnlaidCharts() {
        std::vector<u32> numbers(m_charts.size());
        std::ranges::sort(m_laid);
        for (u32 number = 0; number < m_laid.size(); ++number) {
            numbers[m_laid[number]] = number;
            std::swap(m_charts[number], m_charts[m_laid[number]]);
            m_packed.places[number] = m_packed.places[m_laid[number]];
        }
        m_charts.resize(m_laid.size());
        m_packed.places.resize(m_laid.size());
        for (LightmapLayout::Sheet& sheet : m_packed.sheets) {
            for (u32& owner : sheet.owners) {
                owner = owner == LightmapLayout::noChart ? owner : numbers[owner];
            }
        }
    }

    std::vector<FlatChart>& m_charts;
    const Vec2 m_stretch;
    const Progress& m_progress;
    std::vector<Footprint> m_footprints;
    std::deque<u32> m_waiting;
    std::vector<u32> m_laid;
    double m_allBlocks = 0;
    PackedCharts m_packed;
};

} // namespace

PackedCharts packCharts(std::vector<FlatChart>& charts, float scale, const Progress& progress) {
    return SheetFiller(charts, scale, progress).run();
}

} // namespace psy
