#pragma once

#include "core/mesh/cutting/soup.h"

namespace psy::csg {

/// Where the edge between two vertices goes through a facet's plane, or with no facet the vertex `front` itself.
struct Spot {
    u32 front = none, back = none, facet = none;
};

/// The vertices of a soup as whole numbers, each shaken by far less than a float can show. So nothing is coplanar or
/// collinear but by sharing vertices, and since every answer is exact, none contradicts another.
class Lattice {
public:
    explicit Lattice(const Soup& soup);

    /// 1 in front of the facet's plane, -1 behind it, and 0 for what is made of its own corners.
    int side(u32 facet, u32 vertex) const;
    int side(u32 facet, const Spot& spot) const;
    /// Of two spots where an edge of each of two facets goes through the other, whether that on the first facet's edge
    /// comes first along the cross product of their normals.
    bool comesFirst(const Spot& onFirst, const Spot& onSecond) const;
    /// Whether the way between two spots meets one facet's plane before another's. It must cross both.
    bool meetsFirst(const Spot& from, const Spot& to, u32 facet, u32 other) const;
    /// 1 if a triangle of these vertices looks up, and -1 if down.
    int upwardness(u32 a, u32 b, u32 c) const;

    /// These are as if nothing had been shaken.
    Vec3d positionOf(const Spot& spot) const;
    Vec3d positionBetween(const Spot& from, const Spot& to, u32 facet) const;

private:
    struct Plane {
        Vec3d normal;
        /// How much a height may be off for each unit along each axis.
        Vec3d error;
    };
    Plane planeOf(const Vec3d& first, const Vec3d& second) const;

    /// In proportion to how far in front of the facet it is.
    template <class Number>
    Number height(u32 facet, u32 vertex) const;
    /// Times the spot's scale.
    template <class Number>
    Number height(u32 facet, const Spot& spot) const;
    template <class Number>
    Number scaleOf(const Spot& spot) const;

    const Soup& m_soup;
    std::vector<Vec3d> m_points;
    std::vector<Plane> m_planes;
    /// How far shaking may move a crossing that is well defined.
    double m_slack;
};

} // namespace psy::csg
