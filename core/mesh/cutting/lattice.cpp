#include "core/mesh/cutting/lattice.h"

#include "core/mesh/cutting/shells.h"
#include "core/mesh/cutting/wide_integer.h"

#include <cmath>

namespace psy::csg {
namespace {

/// A number, and the most by which it may be off.
struct Estimate {
    static constexpr double rounding = 0x1p-51;
    double value, error = 0;

    Estimate operator-(const Estimate& other) const {
        const double difference = value - other.value;
        return {difference, (error + other.error) * (1 + rounding) + std::abs(difference) * rounding};
    }
    Estimate operator*(const Estimate& other) const {
        const double product = value * other.value;
        const double carried = std::abs(value) * other.error + (std::abs(other.value) + other.error) * error;
        return {product, carried * (1 + 2 * rounding) + std::abs(product) * rounding};
    }
};

/// `work` gives a number of the type of its argument.
int exactSign(const auto& work) {
    const Estimate estimate = work(Estimate{0});
    if (std::abs(estimate.value) > estimate.error) {
        return estimate.value > 0 ? 1 : -1;
    }
    return work(WideInteger(0)).sign();
}

/// (first × second) · third
WideInteger exactVolume(const Vec3d& first, const Vec3d& second, const Vec3d& third) {
    const auto term = [&](int x, int y, int z) {
        return (WideInteger(first[y]) * WideInteger(second[z]) - WideInteger(first[z]) * WideInteger(second[y])) *
               WideInteger(third[x]);
    };
    return term(0, 1, 2) + term(1, 2, 0) + term(2, 0, 1);
}

/// How much of the way from one height to another lies before 0. `heights` gives both, as exactSign's `work` does.
double shareBeforeZero(const auto& heights) {
    const auto [from, to] = heights(Estimate{0});
    if (from.error + to.error < 0x1p-24 * std::abs(from.value - to.value)) {
        return from.value / (from.value - to.value);
    }
    const auto [exactFrom, exactTo] = heights(WideInteger(0));
    const double whole = (exactFrom - exactTo).rounded();
    return whole == 0 ? 0 : exactFrom.rounded() / whole;
}

/// A surface is sunk a little, so that a tool that is flush with it takes it from behind and spares it from the front.
std::vector<Vec3d> surfaceSteps(const Soup& soup) {
    std::vector<CornerTriple> triangles;
    for (const Facet& facet : soup.facets) {
        if (facet.role == Role::Surface) {
            triangles.push_back(facet.corners);
        }
    }
    return triangles.empty() ? std::vector<Vec3d>() : forwardSteps(soup.positions, triangles, 2);
}

/// Each tool is swollen by its own amount, which is a few shakes. Faces that are exactly flush then lie one over
/// the other, where shaking alone would make them cross at random.
std::vector<Vec3d> swellings(const Soup& soup) {
    std::vector<Vec3d> steps(soup.positions.size(), Vec3d::Zero());
    for (const Facet& facet : soup.facets) {
        for (u32 corner = 0; facet.role == Role::Tool && corner < 3; ++corner) {
            const Vec3 outward = soup.positions[facet.corners[corner]] - soup.parts[facet.part].tree.bounds().center();
            steps[facet.corners[corner]] = outward.cwiseSign().cast<double>() * (0x1p17 * (1 + facet.part % 127));
        }
    }
    return steps;
}

} // namespace

Lattice::Lattice(const Soup& soup) : m_soup(soup) {
    double farthest = 0;
    for (const Vec3& position : soup.positions) {
        farthest = std::max<double>(farthest, position.cwiseAbs().maxCoeff());
    }
    int exponent = 0;
    std::frexp(farthest + soup.reach(), &exponent);
    // Differences of coordinates are then exact as doubles.
    const double scale = std::ldexp(1.0, 51 - exponent);
    const std::vector<Vec3d> steps = surfaceSteps(soup);
    const std::vector<Vec3d> swelling = swellings(soup);
    m_slack = steps.empty() ? soup.tolerance / 16 : soup.reach();
    m_points.reserve(soup.positions.size());
    for (u32 vertex = 0; vertex < soup.positions.size(); ++vertex) {
        Vec3d point = soup.positions[vertex].cast<double>();
        if (!steps.empty()) {
            point -= steps[vertex] * (soup.tolerance / 2);
        }
        const std::uint64_t shake = scrambled(scrambled(vertex));
        for (int axis = 0; axis < 3; ++axis) {
            const auto whole = static_cast<std::int64_t>(point[axis] * scale + swelling[vertex][axis]);
            point[axis] = static_cast<double>(whole + static_cast<i16>(shake >> (16 * axis)));
        }
        m_points.push_back(point);
    }
    m_planes.reserve(soup.facets.size());
    for (const Facet& facet : soup.facets) {
        const auto [a, b, c] = facet.corners;
        m_planes.push_back(planeOf(m_points[c] - m_points[a], m_points[b] - m_points[a]));
    }
}

Lattice::Plane Lattice::planeOf(const Vec3d& first, const Vec3d& second) const {
    const auto sizes = [&](int y, int z) { return std::abs(first[y] * second[z]) + std::abs(first[z] * second[y]); };
    return {first.cross(second), Vec3d(sizes(1, 2), sizes(2, 0), sizes(0, 1)) * (2 * Estimate::rounding)};
}

template <class Number>
Number Lattice::height(u32 facet, u32 vertex) const {
    const auto [a, b, c] = m_soup.facets[facet].corners;
    const Vec3d step = m_points[vertex] - m_points[a];
    if constexpr (std::is_same_v<Number, Estimate>) {
        return {m_planes[facet].normal.dot(step), m_planes[facet].error.dot(step.cwiseAbs())};
    } else {
        return exactVolume(m_points[c] - m_points[a], m_points[b] - m_points[a], step);
    }
}

template <class Number>
Number Lattice::height(u32 facet, const Spot& spot) const {
    if (spot.facet == none) {
        return height<Number>(facet, spot.front);
    }
    return height<Number>(spot.facet, spot.front) * height<Number>(facet, spot.back) -
           height<Number>(spot.facet, spot.back) * height<Number>(facet, spot.front);
}

template <class Number>
Number Lattice::scaleOf(const Spot& spot) const {
    return spot.facet == none ? Number{1}
                              : height<Number>(spot.facet, spot.front) - height<Number>(spot.facet, spot.back);
}

int Lattice::side(u32 facet, u32 vertex) const {
    if (m_soup.facets[facet].has(vertex)) {
        return 0;
    }
    return exactSign([&]<class Number>(const Number&) { return height<Number>(facet, vertex); });
}

int Lattice::side(u32 facet, const Spot& spot) const {
    if (spot.facet == none) {
        return side(facet, spot.front);
    }
    if (m_soup.facets[facet].has(spot.front) && m_soup.facets[facet].has(spot.back)) {
        return 0;
    }
    return exactSign([&]<class Number>(const Number&) { return height<Number>(facet, spot); });
}

bool Lattice::comesFirst(const Spot& onFirst, const Spot& onSecond) const {
    const Vec3d first = m_points[onFirst.front] - m_points[onFirst.back];
    const Vec3d second = m_points[onSecond.front] - m_points[onSecond.back];
    const Vec3d between = m_points[onSecond.back] - m_points[onFirst.back];
    const auto [normal, error] = planeOf(first, second);
    const double volume = normal.dot(between);
    return std::abs(volume) > error.dot(between.cwiseAbs()) ? volume < 0
                                                            : exactVolume(first, second, between).sign() < 0;
}

bool Lattice::meetsFirst(const Spot& from, const Spot& to, u32 facet, u32 other) const {
    const int order = exactSign([&]<class Number>(const Number&) {
        return height<Number>(other, from) * height<Number>(facet, to) -
               height<Number>(facet, from) * height<Number>(other, to);
    });
    return order == 0 ? facet < other : order * side(facet, from) * side(other, from) < 0;
}

int Lattice::upwardness(u32 a, u32 b, u32 c) const {
    const Vec3d first = m_points[c] - m_points[a], second = m_points[b] - m_points[a];
    return exactSign([&]<class Number>(const Number&) {
        return Number{first.z()} * Number{second.x()} - Number{first.x()} * Number{second.z()};
    });
}

Vec3d Lattice::positionOf(const Spot& spot) const {
    return spot.facet == none ? m_soup.positions[spot.front].cast<double>()
                              : positionBetween({spot.front}, {spot.back}, spot.facet);
}

Vec3d Lattice::positionBetween(const Spot& from, const Spot& to, u32 facet) const {
    const double shaken = shareBeforeZero([&]<class Number>(const Number&) {
        return std::pair(height<Number>(facet, from) * scaleOf<Number>(to),
                         height<Number>(facet, to) * scaleOf<Number>(from));
    });
    const Vec3d start = positionOf(from), way = positionOf(to) - start;
    const Vec3d& normal = m_soup.facets[facet].normal;
    const Vec3d corner = m_soup.positions[m_soup.facets[facet].corners[0]].cast<double>();
    const double rise = normal.dot(way);
    const double share = rise == 0 ? -1 : normal.dot(corner - start) / rise;
    if (rise == 0 || (share - shaken) * (share - shaken) * way.squaredNorm() > m_slack * m_slack) {
        return start + way * shaken;
    }
    Vec3d position = start + way * share;
    for (int axis = 0; axis < 3; ++axis) {
        if (normal[(axis + 1) % 3] == 0 && normal[(axis + 2) % 3] == 0) {
            position[axis] = corner[axis];
        }
    }
    return position;
}

} // namespace psy::csg
