#include "core/lighting/soft_light.h"

namespace psy {

SoftLight::SoftLight(const LightTexels& texels, const CellLinks& links, std::vector<CellLight> lights,
                     const Progress& progress)
    : m_all(texels), m_links(links), m_lights(std::move(lights)), m_changes(m_lights.size()) {
    // Each pass moves a cell towards its neighbours as far as its noise warrants, so clean light stays sharp.
    constexpr int passes = 8;
    std::vector<CellLight> next = m_lights;
    const auto smooth = [&](std::size_t cell) {
        CellLight& light = next[cell] = m_lights[cell];
        if (light.noise > 0.03F) {
            const float share = light.noise / (light.noise + 0.3F);
            light.soft += share * (slopeAround(static_cast<u32>(cell)).atMiddle.max(0.5F * light.soft) - light.soft);
            light.noise *= 1 - 0.6F * share;
        }
    };
    for (int pass = 0; pass < passes; ++pass) {
        parallelForMany(next.size(), smooth, progress.part(pass / (passes + 1.0F), (pass + 1) / (passes + 1.0F)));
        m_lights.swap(next);
    }
    parallelForMany(
        next.size(), [&](std::size_t cell) { m_changes[cell] = slopeAround(static_cast<u32>(cell)).change; },
        progress.silent());
}

SoftLight::Slope SoftLight::slopeAround(u32 cell) const {
    const LightTexels::Cell& own = m_all.cells[cell];
    const Eigen::Matrix<float, 2, 3> across = frameAbout(own.normal).leftCols<2>().transpose() / own.size;
    Mat3 moments = Mat3::Zero(), sums = Mat3::Zero();
    const auto add = [&](u32 index) {
        const LightTexels::Cell& other = m_all.cells[index];
        const Vec2 offset = across * (other.middle - own.middle);
        const Vec3 terms(1, offset.x(), offset.y());
        const Vec3 weighted =
            terms * (static_cast<float>(other.count) * other.size * other.size / (own.size * own.size) *
                     likenessOf(own.normal, other.normal) / (1 + offset.squaredNorm()));
        moments += weighted * terms.transpose();
        sums += weighted * m_lights[index].soft.matrix().transpose();
    };
    add(cell);
    for (const u32 other : m_links.of(cell)) {
        if (m_lights[cell].isBuried || !m_lights[other].isBuried) {
            add(other);
        }
    }
    // Cells in a row say nothing of the slope across it.
    moments.diagonal().tail<2>().array() += 0.02F * moments(0, 0);
    const Mat3 fit = moments.inverse() * sums;
    return {fit.row(0).transpose(), fit.bottomRows<2>().transpose() * across};
}

Radiance SoftLight::at(const LightTexels::Texel& texel) const {
    Radiance sum = Radiance::Zero();
    float total = 0;
    const auto add = [&](u32 index, float least) {
        const LightTexels::Cell& cell = m_all.cells[index];
        const Vec3 offset = texel.origin - cell.middle;
        const float nearness = std::max(least, 1 - offset.squaredNorm() / (1.3F * cell.size * cell.size));
        if (nearness > 0 && (m_lights[texel.cell].isBuried || !m_lights[index].isBuried)) {
            const float weight =
                nearness * nearness * static_cast<float>(cell.count) * likenessOf(texel.normal, cell.normal);
            const Radiance& soft = m_lights[index].soft;
            sum += weight * (soft + (m_changes[index] * offset).array()).max(0.3F * soft);
            total += weight;
        }
    };
    add(texel.cell, 0.01F);
    for (const u32 other : m_links.of(texel.cell)) {
        add(other, 0);
    }
    return sum / total;
}

} // namespace psy
