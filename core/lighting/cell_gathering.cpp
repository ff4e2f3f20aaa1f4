#include "core/lighting/cell_gathering.h"

#include <QVarLengthArray>
#include <cmath>
#include <numeric>

namespace psy {
namespace {

/// What the rays of one cell have found so far.
struct CellRays {
    /// Only the sky well above the horizon counts, since what is sunk in a terrain sees the rest.
    u32 rays = 0, backs = 0, skies = 0;
    /// Those that ended within the size of the cell.
    u32 nearHits = 0;
    bool isInSolid = false;
    /// Sums over the rays: of light that has not been on a lightmap yet, of direct light that one gave back, and of the
    /// reflectance that they met there.
    Radiance fresh = Radiance::Zero(), bounced = Radiance::Zero(), reflectance = Radiance::Zero();
    /// Of the rays' brightness.
    float squares = 0;
    /// The mean brightness of its texels.
    float direct = 0;
    u32 seenCount = 0;
    std::array<u32, 24> seen{};

    bool isShut() const { return 16 * skies <= backs && direct == 0; }
    bool isBuried() const { return isShut() && (isInSolid || 3 * backs > rays); }
    float brightness() const { return (fresh + bounced).mean() / static_cast<float>(rays); }
    float varianceOfRay() const {
        return std::max(0.0F, squares / static_cast<float>(rays) - brightness() * brightness());
    }
};

/// The square of the change that moves a texel of this brightness by about one stored step.
float unseenVariance(float brightness) {
    return 2.5e-4F * (brightness + 2e-3F);
}

class CellGatherer {
public:
    CellGatherer(const LightTexels& all, const CellLinks& links, const LightTracer& tracer)
        : m_all(all), m_links(links), m_tracer(tracer), m_found(all.cells.size()) {}

    void gatherFirst(u32 rays, const Progress& progress) {
        const auto gather = [&](std::size_t cell) {
            const bool isSmall = 4 * m_all.cells[cell].count <= static_cast<u32>(m_all.cellSide * m_all.cellSide);
            traceUpTo(static_cast<u32>(cell), isSmall ? rays / 2 : rays);
            CellRays& found = m_found[cell];
            const bool isSuspect = found.backs > 0 || 2 * found.nearHits > found.rays;
            found.isInSolid = found.isShut() && isSuspect && !found.isBuried() && isInSolid(static_cast<u32>(cell));
        };
        parallelForMany(m_found.size(), gather, progress);
    }

    void gatherMore(std::size_t budget, const Progress& progress) {
        // Judged by its neighbours too, or a cell that has missed a small bright spot would never look for it.
        std::vector<float> wanted(m_found.size());
        const auto judge = [&](std::size_t cell) {
            const float noise =
                noiseAround(static_cast<u32>(cell), [&](u32 other) { return m_found[other].brightness(); });
            wanted[cell] = m_found[cell].isBuried() ? 0 : std::sqrt(std::min(noise, 1000.0F));
        };
        parallelForMany(wanted.size(), judge, progress.silent());
        const auto raysFor = [&](std::size_t cell, float factor) {
            const auto rays = static_cast<u32>(factor * wanted[cell] * static_cast<float>(m_found[cell].rays));
            return std::clamp(rays / 32 * 32, m_found[cell].rays, HemisphereRays::most);
        };
        const auto costAt = [&](float factor) {
            std::size_t cost = 0;
            for (std::size_t cell = 0; cell < wanted.size(); ++cell) {
                cost += raysFor(cell, factor) - m_found[cell].rays;
            }
            return cost;
        };
        float factor = 1.5F;
        while (costAt(factor) > budget) {
            factor *= 0.85F;
        }
        parallelForMany(
            wanted.size(), [&](std::size_t cell) { traceUpTo(static_cast<u32>(cell), raysFor(cell, factor)); },
            progress);
    }

    std::vector<CellLight> bounce(const Progress& progress) const {
        std::vector<Radiance> soft;
        soft.reserve(m_found.size());
        for (const CellRays& found : m_found) {
            soft.emplace_back(found.fresh / static_cast<float>(found.rays));
        }
        std::vector<Radiance> next = soft;
        const auto pass = [&](std::size_t cell) {
            const CellRays& found = m_found[cell];
            Radiance light = Radiance::Zero(), weight = Radiance::Constant(1e-9F);
            for (const u32 other : std::span(found.seen).first(found.seenCount)) {
                light += m_all.cells[other].reflectance * soft[other];
                weight += m_all.cells[other].reflectance;
            }
            next[cell] =
                (found.fresh + found.bounced + found.reflectance * light / weight) / static_cast<float>(found.rays);
        };
        for (int count = 0; count < m_all.scene.inputs.bounces; ++count) {
            parallelForMany(soft.size(), pass, progress.silent());
            soft.swap(next);
        }
        std::vector<CellLight> lights(soft.size());
        const auto finish = [&](std::size_t index) {
            const auto cell = static_cast<u32>(index);
            // The later bounces come from few rays, but those differ little.
            const float later = soft[cell].mean() - m_found[cell].brightness();
            const float noise = noiseAround(cell, [&](u32 other) { return soft[other].mean(); }) +
                                0.01F * later * later / unseenVariance(m_found[cell].direct + soft[cell].mean());
            lights[cell] = {soft[cell], noise, m_found[cell].isBuried()};
        };
        parallelForMany(lights.size(), finish, progress.silent());
        return lights;
    }

private:
    /// Where pieces overlap or are stacked, a cell that is buried may see mostly the fronts of others.
    bool isInSolid(u32 cell) const {
        constexpr u32 rays = 5;
        const HemisphereRays directions(Vec3::UnitY(), cell);
        const Vec3& origin = m_all.texels[m_all.cells[cell].seed].origin;
        u32 leaving = 0;
        for (u32 ray = 0; ray < rays; ++ray) {
            leaving += m_all.scene.leavesSolid({origin, directions[ray]}) ? 1 : 0;
        }
        return 2 * leaving > rays;
    }

    float noiseAround(u32 cell, const auto& softOf) const {
        // Even rays do better than chance.
        constexpr float evenness = 0.4F;
        float variance = m_found[cell].varianceOfRay(), soft = softOf(cell);
        for (const u32 other : m_links.of(cell)) {
            variance += m_found[other].varianceOfRay();
            soft += softOf(other);
        }
        const auto count = static_cast<float>(m_links.of(cell).size() + 1);
        return evenness * variance / count / static_cast<float>(m_found[cell].rays) /
               unseenVariance(m_found[cell].direct + soft / count);
    }

    QVarLengthArray<const LightTexels::Texel*, 256> texelsOf(u32 cell) const {
        const int side = m_all.cellSide;
        const auto [sheet, seedX, seedY] = m_all.spotOf(m_all.cells[cell].seed);
        const int left = seedX / side * side, top = seedY / side * side;
        QVarLengthArray<const LightTexels::Texel*, 256> own;
        for (int y = top; y < std::min(top + side, m_all.layout.sheets[sheet].height); ++y) {
            for (int x = left; x < std::min(left + side, m_all.layout.sheets[sheet].width); ++x) {
                if (const LightTexels::Texel& texel = m_all.texels[m_all.indexOf({sheet, x, y})]; texel.cell == cell) {
                    own.push_back(&texel);
                }
            }
        }
        return own;
    }

    void traceUpTo(u32 cell, u32 rays) {
        constexpr u32 raysToTellBuried = 8;
        CellRays& found = m_found[cell];
        if (found.rays >= rays) {
            return;
        }
        const auto own = texelsOf(cell);
        found.direct = m_all.cells[cell].direct.mean();
        const Vec3& normal = m_all.cells[cell].normal;
        const HemisphereRays directions(normal, cell);
        for (u32 place = mixedBits(cell); found.rays < rays; place += 0x9E3779B9U) {
            const Vec3& origin = own[static_cast<qsizetype>(quint64{place} * own.size() >> 32)]->origin;
            const Vec3 direction = directions[found.rays];
            const LightTracer::Seen seen = m_tracer.gather({origin, direction}, normal, found.rays, cell);
            add(found, direction, seen);
            found.nearHits += seen.distance < m_all.cells[cell].size ? 1 : 0;
            if (found.rays == raysToTellBuried && found.backs == found.rays && found.isBuried()) {
                return;
            }
        }
    }

    void add(CellRays& found, const Vec3& direction, const LightTracer::Seen& seen) const {
        ++found.rays;
        found.backs += seen.what == LightTracer::Seen::What::Back ? 1 : 0;
        found.skies += seen.what == LightTracer::Seen::What::Sky && direction.y() > 0.15F ? 1 : 0;
        found.squares += seen.light.mean() * seen.light.mean();
        found.fresh += seen.light - seen.fromCell;
        if (seen.cell != LightTexels::none) {
            found.bounced += seen.fromCell;
            found.reflectance += m_all.cells[seen.cell].reflectance;
            if (found.seenCount < found.seen.size()) {
                found.seen[found.seenCount++] = seen.cell;
            }
        }
    }

    const LightTexels& m_all;
    const CellLinks& m_links;
    const LightTracer& m_tracer;
    std::vector<CellRays> m_found;
};

} // namespace

std::vector<CellLight> gatherCellLight(const LightTexels& texels, const CellLinks& links, const LightTracer& tracer,
                                       const GatherEffort& effort, const Progress& progress) {
    CellGatherer gatherer(texels, links, tracer);
    gatherer.gatherFirst(effort.firstRays, progress.part(0, 0.55F));
    if (effort.moreRays > 0) {
        gatherer.gatherMore(effort.moreRays, progress.part(0.55F, 1));
    }
    return gatherer.bounce(progress);
}

} // namespace psy
