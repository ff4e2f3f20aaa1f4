#include "core/mesh/cutting/delaunay.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace psy::csg {
namespace {

/// With the outer points, turns and squared lengths then fit in 64 bits.
constexpr int planeBits = 27;

std::uint64_t withGapsBetweenBits(std::uint64_t bits) {
    bits = (bits | bits << 16) & 0x0000FFFF0000FFFF;
    bits = (bits | bits << 8) & 0x00FF00FF00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F0F0F0F0F;
    bits = (bits | bits << 2) & 0x3333333333333333;
    return (bits | bits << 1) & 0x5555555555555555;
}

} // namespace

void Delaunay::reset(std::span<const Vec2d> points) {
    Eigen::AlignedBox2d bounds;
    for (const Vec2d& point : points) {
        bounds.extend(point);
    }
    int exponent = 0;
    std::frexp(bounds.sizes().maxCoeff(), &exponent);
    const double scale = std::ldexp(1.0, planeBits - exponent);
    const auto count = static_cast<u32>(points.size());
    m_points.clear();
    m_order.clear();
    for (u32 point = 0; point < count; ++point) {
        const Vec2d scaled = (points[point] - bounds.min()) * scale;
        const auto [x, y] =
            m_points.emplace_back(Point{static_cast<std::int64_t>(scaled.x()), static_cast<std::int64_t>(scaled.y())});
        // Ever denser samples, each in Z order, keep both the walks and the flips few.
        const std::uint64_t round = 31 - std::countr_zero(scrambled(point)) / 3;
        m_order.emplace_back(round << 58 | withGapsBetweenBits(x) << 1 | withGapsBetweenBits(y), point);
    }
    std::ranges::sort(m_order);
    constexpr std::int64_t outer = std::int64_t{2} << planeBits;
    m_points.insert(m_points.end(), {{-outer, -outer}, {3 * outer, -outer}, {-outer, 3 * outer}});
    m_sides.assign({{count, none}, {count + 1, none}, {count + 2, none}});
    m_sideFrom.assign(count + 3, 2);
    m_standIns.resize(count);
    m_isRelaxed = true;
    for (const auto& [key, point] : m_order) {
        insert(point, triangleRound(point, static_cast<u32>(m_sides.size() - 1)));
    }
}

/// Gives its first side. Taking the sides in no set order keeps the walk from going round in circles.
u32 Delaunay::triangleRound(u32 point, u32 start) const {
    for (u32 first = start - start % 3, step = 0;; ++step) {
        u32 side = first + static_cast<u32>(scrambled(step) % 3);
        int passed = 0;
        for (; passed < 3 && turn(m_sides[side].from, endOf(side), point) >= 0; ++passed) {
            side = nextSide(side);
        }
        if (passed == 3) {
            return first;
        }
        first = m_sides[side].twin / 3 * 3;
    }
}

void Delaunay::insert(u32 point, u32 triangle) {
    const std::array old{m_sides[triangle], m_sides[triangle + 1], m_sides[triangle + 2]};
    for (const Side& side : old) {
        if (m_points[side.from] == m_points[point]) {
            m_standIns[point] = side.from;
            return;
        }
    }
    m_standIns[point] = point;
    const auto added = static_cast<u32>(m_sides.size());
    const std::array firsts{triangle, added, added + 3};
    m_sides.resize(added + 6);
    for (u32 at = 0; at < 3; ++at) {
        put(firsts[at], old[at]);
        put(firsts[at] + 1, {old[nextSide(at)].from, firsts[nextSide(at)] + 2});
        put(firsts[at] + 2, {point, firsts[previousSide(at)] + 1});
        m_doubtful.push_back(firsts[at]);
    }
    flipDoubtful(true);
}

void Delaunay::put(u32 place, const Side& side) {
    m_sides[place] = side;
    m_sideFrom[side.from] = place;
    if (side.twin != none) {
        m_sides[side.twin].twin = place;
    }
}

bool Delaunay::canFlip(u32 side) const {
    const u32 apex = apexOf(side), across = apexOf(m_sides[side].twin);
    return turn(across, apex, m_sides[side].from) > 0 && turn(apex, across, endOf(side)) > 0;
}

/// Only by more than rounding could explain, so flipping comes to an end.
bool Delaunay::gainsByFlip(u32 side) const {
    const CornerTriple corners{m_sides[side].from, endOf(side), apexOf(side)};
    const u32 across = apexOf(m_sides[side].twin);
    double sum = 0, size = 0;
    for (u32 at = 0; at < 3; ++at) {
        const std::int64_t x = m_points[corners[at]][0] - m_points[across][0];
        const std::int64_t y = m_points[corners[at]][1] - m_points[across][1];
        const double term = static_cast<double>(x * x + y * y) *
                            static_cast<double>(turn(across, corners[nextSide(at)], corners[previousSide(at)]));
        sum += term;
        size += std::abs(term);
    }
    return (sum > size * 1e-14 || turn(corners[0], corners[1], corners[2]) == 0) && canFlip(side);
}

void Delaunay::flip(u32 side) {
    const u32 twin = m_sides[side].twin;
    const Side toApex = m_sides[nextSide(side)], fromApex = m_sides[previousSide(side)];
    const Side toAcross = m_sides[nextSide(twin)], fromAcross = m_sides[previousSide(twin)];
    m_sides[side].from = fromAcross.from;
    m_sides[twin].from = fromApex.from;
    put(nextSide(side), fromApex);
    put(previousSide(side), toAcross);
    put(nextSide(twin), fromAcross);
    put(previousSide(twin), toApex);
}

void Delaunay::flipDoubtful(bool isRoundNewPoint) {
    while (!m_doubtful.empty()) {
        const u32 side = m_doubtful.back(), twin = m_sides[side].twin;
        m_doubtful.pop_back();
        if (twin != none && !m_sides[side].isFixed && gainsByFlip(side)) {
            flip(side);
            m_doubtful.push_back(previousSide(side));
            m_doubtful.push_back(nextSide(twin));
            if (!isRoundNewPoint) {
                m_doubtful.push_back(nextSide(side));
                m_doubtful.push_back(previousSide(twin));
            }
        }
    }
}

/// It runs from the lower to the higher, since the triangles round an outer point make no full circle.
u32 Delaunay::sideBetween(u32 one, u32 other) const {
    u32 side = m_sideFrom[std::min(one, other)];
    while (endOf(side) != std::max(one, other)) {
        side = m_sides[previousSide(side)].twin;
    }
    return side;
}

/// Returns as `fix` does.
u32 Delaunay::listCrossed(u32 from, u32 to) {
    m_crossed.clear();
    u32 side = m_sideFrom[from];
    while (turn(from, to, endOf(side)) > 0 || turn(from, to, apexOf(side)) <= 0) {
        side = m_sides[previousSide(side)].twin;
    }
    u32 reached = endOf(side);
    for (side = nextSide(side); turn(from, to, reached) != 0;) {
        const u32 right = m_sides[side].from, left = endOf(side), twin = m_sides[side].twin;
        if (m_sides[side].isFixed) {
            return -turn(from, to, right) < turn(from, to, left) ? right : left;
        }
        m_crossed.push_back({right, left});
        reached = apexOf(twin);
        side = turn(from, to, reached) > 0 ? nextSide(twin) : previousSide(twin);
    }
    return reached == to ? none : reached;
}

u32 Delaunay::fix(u32 from, u32 to, int weight) {
    if (const u32 detour = listCrossed(from, to); detour != none) {
        return detour;
    }
    while (!m_crossed.empty()) {
        m_isRelaxed = false;
        std::size_t left = 0;
        for (auto [one, other] : m_crossed) {
            if (const u32 side = sideBetween(one, other); canFlip(side)) {
                flip(side);
                one = m_sides[side].from;
                other = endOf(side);
            }
            const std::int64_t first = turn(from, to, one), second = turn(from, to, other);
            if (std::min(first, second) < 0 && std::max(first, second) > 0) {
                m_crossed[left++] = {one, other};
            }
        }
        m_crossed.resize(left);
    }
    Side& side = m_sides[sideBetween(from, to)];
    side.weight += from < to ? weight : -weight;
    side.isFixed = m_sides[side.twin].isFixed = true;
    m_sides[side.twin].weight = -side.weight;
    return none;
}

void Delaunay::relax() {
    for (u32 side = 0; !m_isRelaxed && side < m_sides.size(); ++side) {
        if (side < m_sides[side].twin) {
            m_doubtful.push_back(side);
        }
    }
    flipDoubtful(false);
    m_isRelaxed = true;
}

} // namespace psy::csg
