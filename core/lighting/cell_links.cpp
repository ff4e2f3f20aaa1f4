#include "core/lighting/cell_links.h"

#include "core/lighting/sampling.h"

#include <QVarLengthArray>
#include <cmath>
#include <numeric>
#include <set>

namespace psy {
namespace {

/// Cells in buckets, with a grid of buckets for each size of cell.
class CellBuckets {
public:
    struct Entry {
        quint64 bucket;
        u32 cell;
        Vec3 middle;
    };

    explicit CellBuckets(std::span<const LightTexels::Cell> cells) : m_cells(cells) {
        for (u32 index = 0; index < cells.size(); ++index) {
            const int grid = *m_grids.insert(gridOf(cells[index])).first;
            m_entries.push_back({bucketAt(std::ldexp(1.0, -grid) * cells[index].middle.cast<double>(), grid), index,
                                 cells[index].middle});
        }
        std::ranges::stable_sort(m_entries, {}, &Entry::bucket);
        for (std::size_t at = 0; at < m_entries.size(); ++at) {
            std::span<const Entry>& bucket = m_buckets[m_entries[at].bucket];
            bucket = {&m_entries[at - bucket.size()], bucket.size() + 1};
        }
    }

    /// In an order that keeps neighbours together.
    std::span<const Entry> entries() const { return m_entries; }

    /// Visits those that may be within reach, such that a pair comes up once.
    template <class Visit>
    void forEachAfter(u32 cell, Visit&& visit) const {
        // Where a heap of small faces shares a bucket, those that lie nearest on the sheet have to do.
        constexpr std::size_t mostInBucket = 96;
        const int own = gridOf(m_cells[cell]);
        for (auto grid = m_grids.find(own); grid != m_grids.end(); ++grid) {
            const Eigen::Vector3d place = std::ldexp(1.0, -*grid) * m_cells[cell].middle.cast<double>();
            for (int corner = 0; corner < 8; ++corner) {
                const Eigen::Vector3d step((corner & 1) - 0.5, (corner >> 1 & 1) - 0.5, (corner >> 2) - 0.5);
                std::span<const Entry> bucket = m_buckets.value(bucketAt(place + step, *grid));
                if (*grid == own) {
                    bucket = {std::ranges::upper_bound(bucket, cell, {}, &Entry::cell), bucket.end()};
                }
                std::ranges::for_each(bucket.first(std::min(bucket.size(), mostInBucket)), visit);
            }
        }
    }

private:
    /// The power of two that is at least twice its reach.
    static int gridOf(const LightTexels::Cell& cell) {
        return std::ilogb(std::max(CellLinks::reach * cell.size, 1e-3F)) + 2;
    }
    static quint64 bucketAt(const Eigen::Vector3d& place, int grid) {
        auto key = static_cast<quint64>(grid & 0x3F);
        for (const double value : place) {
            key = key << 19 | (static_cast<qint64>(std::floor(value)) & 0x7FFFF);
        }
        return key;
    }

    std::span<const LightTexels::Cell> m_cells;
    std::set<int> m_grids;
    std::vector<Entry> m_entries;
    QHash<quint64, std::span<const Entry>> m_buckets;
};

using FoundLinks = QVarLengthArray<u32, 8>;

FoundLinks linksFrom(u32 index, const LightTexels& all, const CellBuckets& buckets) {
    constexpr qsizetype mostTried = 16;
    const LightTexels::Cell& cell = all.cells[index];
    QVarLengthArray<std::pair<float, u32>, 64> close;
    buckets.forEachAfter(index, [&](const CellBuckets::Entry& entry) {
        const Vec3 span = entry.middle - cell.middle;
        const LightTexels::Cell& other = all.cells[entry.cell];
        const float reach = CellLinks::reach * (cell.size + other.size) / 2;
        if (span.squaredNorm() < reach * reach && likenessOf(cell.normal, other.normal) > 0 &&
            std::abs(span.dot(cell.normal + other.normal)) < 0.4F * span.norm() + 1) {
            close.emplace_back(span.squaredNorm(), entry.cell);
        }
    });
    std::ranges::sort(close);
    FoundLinks links;
    for (const auto& [distance, other] : std::span(close.data(), std::min(close.size(), mostTried))) {
        if (all.areJoined(all.texels[cell.seed], all.texels[all.cells[other].seed])) {
            links.push_back(other);
        }
    }
    return links;
}

} // namespace

CellLinks::CellLinks(LightTexels& texels, const Progress& progress) : m_starts(texels.cells.size() + 2) {
    const CellBuckets buckets(texels.cells);
    std::vector<FoundLinks> found(texels.cells.size());
    const auto find = [&](std::size_t at) {
        const u32 cell = buckets.entries()[at].cell;
        found[cell] = linksFrom(cell, texels, buckets);
    };
    parallelForMany(found.size(), find, progress.part(0, 0.8F));
    const auto forEachEnd = [&](const auto& visit) {
        for (u32 cell = 0; cell < found.size(); ++cell) {
            for (const u32 other : found[cell]) {
                visit(cell, other);
                visit(other, cell);
            }
        }
    };
    forEachEnd([&](u32 from, u32) { ++m_starts[from + 2]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_links.resize(m_starts.back());
    forEachEnd([&](u32 from, u32 to) { m_links[m_starts[from + 1]++] = to; });

    const auto mark = [&](const LightTexels::Spot& spot, u32 index) {
        LightTexels::Texel& texel = texels.texels[index];
        texel.isBesideWall = texel.cell == LightTexels::none;
        if (texel.isBesideWall) {
            return;
        }
        u32 known = texel.cell;
        texels.forEachAround(spot, [&](u32 around) {
            const LightTexels::Texel& other = texels.texels[around];
            if (other.cell != texel.cell && other.cell != known && other.face != LightTexels::none) {
                texel.isBesideWall = texel.isBesideWall || !areOneOrLinked(texel.cell, known = other.cell);
            }
        });
    };
    for (u32 sheet = 0; sheet < texels.layout.sheets.size(); ++sheet) {
        texels.forEachOfSheet(sheet, mark, progress.silent());
    }
}

bool CellLinks::areOneOrLinked(u32 a, u32 b) const {
    return a != LightTexels::none && (a == b || std::ranges::find(of(a), b) != of(a).end());
}

} // namespace psy
