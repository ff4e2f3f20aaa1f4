#pragma once

#include "core/base/math.h"

#include <set>
#include <span>
#include <vector>

namespace psy {

/// A polygon and lines drawn in it, as seen from its front, and the polygons with no holes into which they divide it.
/// Points are numbered from its corners on.
class PolygonDivision {
public:
    using Line = std::pair<u32, u32>;

    /// Points within `slack` of each other, or of a line, are on it.
    PolygonDivision(std::span<const Vec3> corners, double slack);

    /// It must be inside.
    u32 addPoint(const Vec3& point);
    /// Lines may cross and overlap.
    void addLine(u32 from, u32 to);
    /// Adds the edges that tie loose ends and islands to the rest. Nothing if the polygon crosses itself.
    std::optional<std::vector<std::vector<u32>>> divide();

    const std::vector<Vec3>& points() const { return m_points; }
    /// After `divide`: the lines, from point to point.
    const std::set<Line>& cuts() const { return m_cuts; }

private:
    using Flat = Eigen::Vector2d;

    /// The share of the way along a line at which a point is, if it is on it and is not one of its ends.
    std::optional<double> shareOn(const Line& line, u32 point) const;
    /// The same for where another crosses it.
    std::optional<double> crossing(const Line& line, const Line& other) const;
    void splitLines();
    bool tie(u32 point, double way, std::vector<Line>& ties);
    std::optional<std::vector<std::vector<u32>>> trace() const;

    std::size_t m_cornerCount;
    double m_slack;
    Eigen::Matrix<double, 2, 3> m_flatten;
    std::vector<Vec3> m_points;
    std::vector<Flat> m_flat;
    std::vector<Line> m_lines;
    /// The lower end comes first.
    std::set<Line> m_cuts, m_edges;
};

} // namespace psy
