#include "core/lighting/texel_raster.h"

#include "core/geometry/segment.h"

#include <cmath>

namespace psy {
namespace {

/// Those whose centres are less than a texel from the span.
std::array<int, 2> texelsReadFor(float low, float high) {
    constexpr float slack = 0.01F;
    return {static_cast<int>(std::floor(low - 0.5F + slack)), static_cast<int>(std::ceil(high - 0.5F - slack))};
}

} // namespace

SheetTriangle::SheetTriangle(const std::array<Vec2, 3>& corners) : m_corners(corners) {
    Eigen::Matrix2f edges;
    edges << corners[1] - corners[0], corners[2] - corners[0];
    m_hasArea = std::abs(edges.determinant()) > 1e-6F;
    if (m_hasArea) {
        m_toWeights = edges.inverse();
    }
}

std::array<int, 2> SheetTriangle::rows() const {
    const auto [low, high] = std::minmax({m_corners[0].y(), m_corners[1].y(), m_corners[2].y()});
    return texelsReadFor(low, high);
}

std::array<int, 2> SheetTriangle::columnsOf(int row) const {
    const float top = static_cast<float>(row) - 0.5F, bottom = top + 2;
    float low = 1e6F, high = -1e6F;
    for (int edge = 0; edge < 3; ++edge) {
        const Vec2 &from = m_corners[edge], &to = m_corners[(edge + 1) % 3];
        if (std::max(from.y(), to.y()) < top || std::min(from.y(), to.y()) > bottom) {
            continue;
        }
        for (const Vec2& end : {from, to}) {
            const float y = std::clamp(end.y(), top, bottom);
            const float x = y == end.y() ? end.x() : std::lerp(from.x(), to.x(), (y - from.y()) / (to.y() - from.y()));
            low = std::min(low, x);
            high = std::max(high, x);
        }
    }
    return texelsReadFor(low, high);
}

SheetTriangle::Nearest SheetTriangle::nearestTo(const Vec2& point) const {
    if (const Vec2 weights = m_toWeights * (point - m_corners[0]);
        m_hasArea && weights.minCoeff() >= 0 && weights.sum() <= 1) {
        return {point, weights};
    }
    const std::array<Vec2, 3> cornerWeights{{{0, 0}, {1, 0}, {0, 1}}};
    Nearest best{m_corners[0], cornerWeights[0]};
    for (int from = 0; from < 3; ++from) {
        const int to = (from + 1) % 3;
        const Vec2 edge = m_corners[to] - m_corners[from];
        const float share = shareAlongSegment<Vec2>(point - m_corners[from], edge);
        if (const Vec2 there = m_corners[from] + share * edge;
            (there - point).squaredNorm() < (best.point - point).squaredNorm()) {
            best = {there, cornerWeights[from] + share * (cornerWeights[to] - cornerWeights[from])};
        }
    }
    return best;
}

} // namespace psy
