#pragma once

#include "core/mesh/cutting/basics.h"

namespace psy::csg {

/// A constrained Delaunay triangulation of points and three more that lie far round them. Triangles turn left.
class Delaunay {
public:
    struct Side {
        u32 from, twin;
        /// What `fix` has added along it.
        int weight = 0;
        bool isFixed = false;
    };

    /// Starts afresh. The three outer points are numbered after these.
    void reset(std::span<const Vec2d> points);
    /// The point itself, or another in the same place that is there for both.
    u32 standIn(u32 point) const { return m_standIns[point]; }
    /// Makes an edge that stays, and returns none. If a point or a fixed edge is in the way, returns a point to go by.
    u32 fix(u32 from, u32 to, int weight);
    /// Makes the triangles plump again after fixing.
    void relax();

    std::span<const Side> sides() const { return m_sides; }
    u32 outerSide() const { return m_sideFrom.back(); }

private:
    using Point = std::array<std::int64_t, 2>;

    std::int64_t turn(u32 a, u32 b, u32 c) const {
        const Point &first = m_points[a], &second = m_points[b], &third = m_points[c];
        return (second[0] - first[0]) * (third[1] - first[1]) - (second[1] - first[1]) * (third[0] - first[0]);
    }
    u32 endOf(u32 side) const { return m_sides[nextSide(side)].from; }
    u32 apexOf(u32 side) const { return m_sides[previousSide(side)].from; }
    u32 sideBetween(u32 one, u32 other) const;
    bool canFlip(u32 side) const;
    bool gainsByFlip(u32 side) const;
    void put(u32 place, const Side& side);
    void flip(u32 side);
    void flipDoubtful(bool isRoundNewPoint);
    u32 triangleRound(u32 point, u32 start) const;
    void insert(u32 point, u32 triangle);
    u32 listCrossed(u32 from, u32 to);

    std::vector<Point> m_points;
    std::vector<Side> m_sides;
    std::vector<u32> m_sideFrom, m_standIns, m_doubtful;
    std::vector<std::pair<std::uint64_t, u32>> m_order;
    Pairs m_crossed;
    bool m_isRelaxed = true;
};

} // namespace psy::csg
