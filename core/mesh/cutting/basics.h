#pragma once

#include "core/mesh/triangulation.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

/// The workings of cutting.h. combination.h says how they fit together.
namespace psy::csg {

using Vec2d = Eigen::Vector2d;
using Vec3d = Eigen::Vector3d;
using Triangle3d = std::array<Vec3d, 3>;

using Pairs = std::vector<std::array<u32, 2>>;

inline constexpr u32 none = ~u32{0};

/// The sides of triangles are numbered in one run, three to each.
constexpr u32 nextSide(u32 side) {
    return side % 3 == 2 ? side - 2 : side + 1;
}
constexpr u32 previousSide(u32 side) {
    return side % 3 == 0 ? side + 2 : side - 1;
}

/// Two numbers as one that sorts as they do.
constexpr std::uint64_t paired(u32 first, u32 second) {
    return std::uint64_t{first} << 32 | second;
}

/// Every bit of the result depends on every bit of the value.
constexpr std::uint64_t scrambled(std::uint64_t value) {
    value = (value + 1) * 0x9E3779B97F4A7C15;
    value = (value ^ value >> 32) * 0xD6E8FEB86659FD93;
    return value ^ value >> 32;
}

/// As frontNormal.
inline Vec3d areaNormal(const Triangle3d& corners) {
    return (corners[2] - corners[0]).cross(corners[1] - corners[0]);
}

/// Lays a plane flat, so that what is clockwise from its front turns left.
class Flattening {
public:
    Flattening(const Vec3d& normal, const Vec3& origin)
        : m_origin(origin.cast<double>()), m_across(normal.unitOrthogonal()), m_up(m_across.cross(normal)) {}

    Vec2d operator()(const Vec3& point) const {
        const Vec3d step = point.cast<double>() - m_origin;
        return {step.dot(m_across), step.dot(m_up)};
    }

private:
    Vec3d m_origin, m_across, m_up;
};

/// Numbers that are merged into sets, each of which goes by one of its members.
class Merges {
public:
    explicit Merges(std::size_t count) : m_into(count) { std::iota(m_into.begin(), m_into.end(), 0); }

    u32 operator[](u32 member) {
        while (m_into[member] != member) {
            member = m_into[member] = m_into[m_into[member]];
        }
        return member;
    }
    void merge(u32 member, u32 into) { m_into[(*this)[member]] = (*this)[into]; }

private:
    std::vector<u32> m_into;
};

/// A list of values for each number below a count, all in one array.
template <class T>
class Lists {
public:
    /// `describe(add)` calls `add(number, value)` for each value. It is run twice.
    Lists(std::size_t count, const auto& describe) : m_starts(count + 2) {
        describe([&](u32 number, const T&) { ++m_starts[number + 2]; });
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_values.resize(m_starts.back());
        describe([&](u32 number, const T& value) { m_values[m_starts[number + 1]++] = value; });
    }

    std::span<T> operator[](u32 number) { return {m_values.data() + m_starts[number], sizeOf(number)}; }
    std::span<const T> operator[](u32 number) const { return {m_values.data() + m_starts[number], sizeOf(number)}; }

private:
    std::size_t sizeOf(u32 number) const { return m_starts[number + 1] - m_starts[number]; }

    std::vector<u32> m_starts;
    std::vector<T> m_values;
};

} // namespace psy::csg
