#include "core/mesh/editing/bevel_cap.h"

namespace psy {

std::vector<Vec3> arcBetween(const Vec3& from, const Vec3& corner, const Vec3& to, float turn, int segments) {
    const double half = std::clamp(turn / 2.0, 0.01, 1.5);
    std::vector<Vec3> points;
    for (int step = 1; step < segments; ++step) {
        const double angle = half * (2.0 * step / segments - 1);
        const auto ofCorner =
            static_cast<float>((std::cos(angle) - std::cos(half)) / (1 / std::cos(half) - std::cos(half)));
        const auto lean = static_cast<float>(std::sin(angle) / std::sin(half));
        points.emplace_back(corner * ofCorner + from * (1 - ofCorner - lean) / 2 + to * (1 - ofCorner + lean) / 2);
    }
    return points;
}

BevelCap::BevelCap(std::span<const Vec3> rim, std::span<const Ray> tangents) : m_middle(meanOf(rim)) {
    // Half way makes a dome that leaves its rim along the faces. The lesser share is about that of a ball in a cube's
    // corner.
    m_bulge = -m_middle * (tangents.empty() ? 0.5F : 0.28F);
    Mat3 squares = Mat3::Zero();
    Vec3 sum = Vec3::Zero();
    for (const Ray& tangent : tangents) {
        const Mat3 across = Mat3::Identity() - tangent.direction() * tangent.direction().transpose();
        squares += across;
        sum += across * tangent.origin();
    }
    if (!(squares.determinant() > 1e-3F)) {
        return;
    }
    const Vec3 centre = squares.inverse() * sum;
    const auto heightOf = [&](const Ray& tangent) { return (tangent.origin() - centre).dot(tangent.direction()); };
    const float height = heightOf(tangents.front());
    const auto touches = [&](const Ray& tangent) {
        return tangent.distance(centre) < 0.25F && std::abs(heightOf(tangent) - height) < 0.3F * std::abs(height);
    };
    if (std::all_of(tangents.begin(), tangents.end(), touches)) {
        m_ballCentre = centre;
        for (const Vec3& point : rim) {
            m_ballRadius += (point - centre).norm() / static_cast<float>(rim.size());
        }
    }
}

Vec3 BevelCap::towards(const Vec3& onRim, float share) const {
    const Vec3 flat = m_middle + share * (onRim - m_middle);
    if (!m_ballCentre) {
        return flat + (1 - share * share) * m_bulge;
    }
    const float radius = std::lerp(m_ballRadius, (onRim - *m_ballCentre).norm(), share);
    return *m_ballCentre + (flat - *m_ballCentre).normalized() * radius;
}

} // namespace psy
