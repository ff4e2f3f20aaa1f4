#include "core/mesh/deformer_field.h"

#include <algorithm>
#include <cmath>

namespace psy {
namespace {

/// Whole numbers only, so that a seed gives the same bumps on every platform.
std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 31)) * 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ (bits >> 29)) * 0xD6E8FEB86659FD93ULL;
    return bits ^ (bits >> 32);
}

} // namespace

Eigen::Vector3d bumpAt(const Eigen::Vector3d& point, int seed) {
    const Eigen::Array3d within = point.array().isFinite().select(point.array(), 0).max(-1e9).min(1e9);
    const Eigen::Array3d cell = within.floor();
    const Eigen::Array3d share = (within - cell).square() * (3 - 2 * (within - cell));
    Eigen::Vector3d sum = Eigen::Vector3d::Zero();
    for (int corner = 0; corner < 8; ++corner) {
        std::uint64_t bits = scrambled(static_cast<std::uint64_t>(seed) + 0x5851F42D4C957F2DULL);
        double weight = 1;
        for (int axis = 0; axis < 3; ++axis) {
            const int isHigh = (corner >> axis) & 1;
            bits = scrambled(bits + static_cast<std::uint64_t>(static_cast<std::int64_t>(cell[axis]) + isHigh));
            weight *= isHigh ? share[axis] : 1 - share[axis];
        }
        for (int axis = 0; axis < 3; ++axis) {
            sum[axis] += weight * (static_cast<double>((bits >> (16 * axis)) & 0xFFFF) / 32767.5 - 1);
        }
    }
    return sum;
}

DeformerField::DeformerField(const Deformer& deformer, std::span<const Vec3> vertices)
    : m_deformer(deformer), m_fromSpace(deformer.space.value_or(DeformerSpace()).transform().cast<double>()),
      m_toSpace(m_fromSpace.inverse()), m_along(Point::Unit(deformer.axis)) {
    constexpr double radiansPerDegree = std::numbers::pi / 180;
    m_towards = Eigen::AngleAxisd(deformer.direction * radiansPerDegree, m_along) * Point::Unit(deformer.axis != 1);
    double furthestInwards = std::numeric_limits<double>::lowest();
    const Point inwards = deformer.amount < 0 ? Point(-m_towards) : m_towards;
    for (const Vec3& vertex : vertices) {
        const Point point = m_toSpace * vertex.cast<double>();
        m_box.extend(point);
        furthestInwards = std::max(furthestInwards, point.dot(inwards));
    }
    m_length = std::max(m_box.sizes()[deformer.axis], 1e-3);
    m_pivot = m_box.center() - m_along * (deformer.isCentred ? 0 : m_length / 2);
    m_radians = deformer.amount * radiansPerDegree;
    if (deformer.kind == Deformer::Kind::Bend) {
        // Any tighter, and the inner side would pass the centre of the bend and turn inside out.
        const double tightest = 0.95 * m_length / std::max(furthestInwards - m_pivot.dot(inwards), 1e-9);
        m_radians = std::clamp(m_radians, -tightest, tightest);
    }
}

DeformerField::Point DeformerField::operator()(const Point& point) const {
    return m_fromSpace * movedInSpace(m_toSpace * point);
}

DeformerField::Point DeformerField::movedInSpace(const Point& point) const {
    const double height = (point - m_pivot).dot(m_along);
    const double share = height / m_length;
    const Point across = point - m_pivot - height * m_along;
    switch (m_deformer.kind) {
    case Deformer::Kind::Bend: {
        if (std::abs(m_radians) < 1e-6) {
            return point;
        }
        const double radius = m_length / m_radians - across.dot(m_towards);
        const double angle = share * m_radians;
        return m_pivot + across + radius * ((1 - std::cos(angle)) * m_towards + std::sin(angle) * m_along);
    }
    case Deformer::Kind::Taper:
        return point - across * (m_deformer.amount / 100.0 * (m_deformer.isCentred ? 4 * share * share : share));
    case Deformer::Kind::Twist:
        return point - across + Eigen::AngleAxisd(share * m_radians, m_along) * across;
    case Deformer::Kind::Roughen:
        return point + double{m_deformer.amount} * bumpAt(point / m_deformer.size, m_deformer.seed);
    case Deformer::Kind::Lean:
        break;
    }
    return point + m_towards * (height * std::tan(m_radians));
}

Eigen::Matrix3d DeformerField::slopeAt(const Point& point) const {
    // Bumps are shaded as the triangles can show them, which is no finer than their vertices.
    const double step = m_deformer.kind == Deformer::Kind::Roughen ? m_deformer.size / 4.0 : m_length * 1e-4;
    const Point inSpace = m_toSpace * point;
    Eigen::Matrix3d slope;
    for (int axis = 0; axis < 3; ++axis) {
        const Point offset = Point::Unit(axis) * step;
        slope.col(axis) = (movedInSpace(inSpace + offset) - movedInSpace(inSpace - offset)) / (2 * step);
    }
    return m_fromSpace.linear() * slope * m_toSpace.linear();
}

int DeformerField::slicesAlong(int axis) const {
    const auto atLeast = [](double slices, double most) {
        return static_cast<int>(std::clamp(std::isnan(slices) ? 1 : std::ceil(slices - 1e-3), 1.0, most));
    };
    const double turns = std::abs(m_radians) / toRadians(7.5F);
    const bool isAlong = axis == m_deformer.axis;
    switch (m_deformer.kind) {
    case Deformer::Kind::Bend:
        return isAlong ? atLeast(turns, 48) : 1;
    case Deformer::Kind::Taper:
        // Straight sides need slices too, or their texture would kink along the diagonal.
        return isAlong ? (m_deformer.isCentred ? 8 : atLeast(std::abs(m_deformer.amount) / 10, 8)) : 1;
    case Deformer::Kind::Twist:
        return atLeast(turns, isAlong ? 192 : 4);
    case Deformer::Kind::Roughen:
        return atLeast(2 * m_box.sizes()[axis] / m_deformer.size, 512);
    case Deformer::Kind::Lean:
        break;
    }
    return 1;
}

} // namespace psy
