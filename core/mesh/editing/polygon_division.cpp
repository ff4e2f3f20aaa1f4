#include "core/mesh/editing/polygon_division.h"

#include "core/mesh/triangulation.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace psy {
namespace {

using PointLoops = std::vector<std::vector<u32>>;

/// Tying takes time that grows as the square of their number, at least.
constexpr std::size_t mostDivisionPoints = 4096;

double flatTurn(const Eigen::Vector2d& a, const Eigen::Vector2d& b) {
    return a.x() * b.y() - a.y() * b.x();
}

/// Makes one of the two loops at an edge, if they meet nowhere else.
void untie(PointLoops& loops, const PolygonDivision::Line& tie) {
    const auto startingWith = [&](u32 from, u32 to) {
        return std::find_if(loops.begin(), loops.end(), [&](std::vector<u32>& loop) {
            std::rotate(loop.begin(), std::find(loop.begin(), loop.end(), from), loop.end());
            return loop[0] == from && loop[1] == to;
        });
    };
    const auto left = startingWith(tie.first, tie.second);
    std::vector<u32> joined(left->begin() + 1, left->end());
    const auto right = startingWith(tie.second, tie.first);
    joined.insert(joined.end(), right->begin() + 1, right->end());
    if (std::set(joined.begin(), joined.end()).size() == joined.size()) {
        *left = std::move(joined);
        loops.erase(right);
    }
}

} // namespace

PolygonDivision::PolygonDivision(std::span<const Vec3> corners, double slack)
    : m_cornerCount(corners.size()), m_slack(slack), m_points(corners.begin(), corners.end()) {
    const Eigen::Vector3d normal = polygonNormal(corners).cast<double>().normalized();
    // Askew, so that no two points of a grid are level with each other.
    const Eigen::Vector3d across = Eigen::AngleAxisd(0.3, normal) * normal.unitOrthogonal();
    m_flatten << across.transpose(), across.cross(normal).transpose();
    for (u32 corner = 0; corner < m_cornerCount; ++corner) {
        m_flat.emplace_back(m_flatten * corners[corner].cast<double>());
        m_edges.insert(std::minmax({corner, static_cast<u32>((corner + 1) % m_cornerCount)}));
    }
}

u32 PolygonDivision::addPoint(const Vec3& point) {
    const Flat flat = m_flatten * point.cast<double>();
    const auto number =
        static_cast<u32>(std::find_if(m_flat.begin(), m_flat.end(),
                                      [&](const Flat& other) { return (other - flat).norm() <= m_slack; }) -
                         m_flat.begin());
    if (number == m_flat.size()) {
        m_points.push_back(point);
        m_flat.push_back(flat);
    }
    return number;
}

void PolygonDivision::addLine(u32 from, u32 to) {
    if (from != to) {
        m_lines.emplace_back(from, to);
    }
}

std::optional<double> PolygonDivision::shareOn(const Line& line, u32 point) const {
    const Flat along = m_flat[line.second] - m_flat[line.first], step = m_flat[point] - m_flat[line.first];
    const double share = along.dot(step) / along.squaredNorm();
    const bool isOn = point != line.second && share > 0 && share < 1 && (step - share * along).norm() <= m_slack;
    return isOn ? std::optional(share) : std::nullopt;
}

std::optional<double> PolygonDivision::crossing(const Line& line, const Line& other) const {
    if (line.first == other.first || line.first == other.second || line.second == other.first ||
        line.second == other.second) {
        return {};
    }
    const Flat along = m_flat[line.second] - m_flat[line.first], step = m_flat[other.first] - m_flat[line.first];
    const Flat across = m_flat[other.second] - m_flat[other.first];
    const double turn = flatTurn(along, across);
    const double share = flatTurn(step, across) / turn, otherShare = flatTurn(step, along) / turn;
    const bool crosses = std::abs(turn) > 1e-6 * along.norm() * across.norm() && share > 0 && share < 1 &&
                         otherShare > 0 && otherShare < 1;
    return crosses ? std::optional(share) : std::nullopt;
}

void PolygonDivision::splitLines() {
    for (auto line = m_lines.begin(); line != m_lines.end() && m_points.size() <= mostDivisionPoints; ++line) {
        for (auto other = m_lines.begin(); other != line; ++other) {
            const auto share = crossing(*line, *other);
            if (share && !shareOn(*line, other->first) && !shareOn(*line, other->second) &&
                !shareOn(*other, line->first) && !shareOn(*other, line->second)) {
                addPoint(m_points[line->first] +
                         static_cast<float>(*share) * (m_points[line->second] - m_points[line->first]));
            }
        }
    }
    for (const Line& line : m_lines) {
        std::map<double, u32> stops{{1, line.second}};
        for (u32 point = 0; point < m_flat.size(); ++point) {
            if (const auto share = shareOn(line, point)) {
                stops[*share] = point;
            }
        }
        u32 last = line.first;
        for (const auto& [share, point] : stops) {
            m_cuts.insert(std::minmax({std::exchange(last, point), point}));
        }
    }
    m_edges.insert(m_cuts.begin(), m_cuts.end());
}

/// If every inner point has an edge to its left and one to its right, no piece has a hole or touches itself.
bool PolygonDivision::tie(u32 point, double way, std::vector<Line>& ties) {
    const auto isThatWay = [&](u32 other) { return (m_flat[other].x() - m_flat[point].x()) * way > 0; };
    if (std::any_of(m_edges.begin(), m_edges.end(), [&](const Line& edge) {
            return (edge.first == point && isThatWay(edge.second)) || (edge.second == point && isThatWay(edge.first));
        })) {
        return true;
    }
    std::vector<u32> others(m_flat.size());
    std::iota(others.begin(), others.end(), 0);
    // Corners come first, so that a line does not turn back on itself.
    const auto costOf = [&](u32 other) {
        return std::pair(other >= m_cornerCount, (m_flat[other] - m_flat[point]).norm());
    };
    std::stable_sort(others.begin(), others.end(), [&](u32 a, u32 b) { return costOf(a) < costOf(b); });
    for (const u32 other : others) {
        const Line line = std::minmax({point, other});
        if (isThatWay(other) &&
            std::none_of(m_edges.begin(), m_edges.end(),
                         [&](const Line& edge) { return crossing(line, edge).has_value(); }) &&
            std::none_of(others.begin(), others.end(), [&](u32 third) { return shareOn(line, third).has_value(); })) {
            m_edges.insert(line);
            ties.push_back(line);
            return true;
        }
    }
    return false;
}

std::optional<PointLoops> PolygonDivision::trace() const {
    std::vector<std::vector<u32>> around(m_flat.size());
    std::set<Line> left;
    for (const auto& [a, b] : m_edges) {
        around[a].push_back(b);
        around[b].push_back(a);
        left.insert({{a, b}, {b, a}});
    }
    for (u32 point = 0; point < around.size(); ++point) {
        const auto angleTo = [&](u32 other) {
            const Flat step = m_flat[other] - m_flat[point];
            return std::atan2(step.y(), step.x());
        };
        std::stable_sort(around[point].begin(), around[point].end(),
                         [&](u32 a, u32 b) { return angleTo(a) < angleTo(b); });
    }
    for (u32 corner = 0; corner < m_cornerCount; ++corner) {
        left.erase({static_cast<u32>((corner + 1) % m_cornerCount), corner});
    }
    PointLoops loops;
    while (!left.empty()) {
        const Line first = *left.begin();
        std::vector<u32>& loop = loops.emplace_back();
        for (Line side = first; loop.empty() || side != first;) {
            if (left.erase(side) == 0) {
                return {};
            }
            loop.push_back(side.first);
            const std::vector<u32>& ways = around[side.second];
            const auto back = std::find(ways.begin(), ways.end(), side.first);
            side = {side.second, back == ways.begin() ? ways.back() : *(back - 1)};
        }
    }
    const auto isSimple = [](const std::vector<u32>& loop) {
        return std::set(loop.begin(), loop.end()).size() == loop.size();
    };
    const bool isFlatMap = loops.size() + m_flat.size() == m_edges.size() + 1;
    return isFlatMap && std::all_of(loops.begin(), loops.end(), isSimple) ? std::optional(loops) : std::nullopt;
}

std::optional<PointLoops> PolygonDivision::divide() {
    if (!m_flatten.allFinite()) {
        return {};
    }
    splitLines();
    std::vector<Line> ties;
    for (auto point = static_cast<u32>(m_cornerCount); point < m_flat.size(); ++point) {
        if (m_flat.size() > mostDivisionPoints || !tie(point, -1, ties) || !tie(point, 1, ties)) {
            return {};
        }
    }
    std::optional<PointLoops> loops = trace();
    const auto lengthOf = [&](const Line& line) { return (m_flat[line.first] - m_flat[line.second]).norm(); };
    std::stable_sort(ties.begin(), ties.end(), [&](const Line& a, const Line& b) { return lengthOf(a) > lengthOf(b); });
    for (auto each = ties.begin(); loops && each != ties.end(); ++each) {
        untie(*loops, *each);
    }
    return loops;
}

} // namespace psy
