#include "core/mesh/triangulation.h"

#include "core/octree/collision_builder.h"

#include <algorithm>
#include <numeric>

namespace psy {
namespace {

/// Cuts off one corner at a time, always that which leaves the plumpest triangle with no other corner in it.
class EarClipper {
public:
    /// A corner within `slack` of a cut, as a share of its length, counts as on it.
    EarClipper(std::span<const Vec3> corners, double slack) : m_ring(corners.size()), m_slack(slack) {
        const Vec3 normal = polygonNormal(corners).normalized();
        const Eigen::Vector3d across = normal.cast<double>().unitOrthogonal();
        const Eigen::Vector3d up = across.cross(normal.cast<double>());
        for (const Vec3& corner : corners) {
            const Eigen::Vector3d from = corner.cast<double>() - corners[0].cast<double>();
            m_points.emplace_back(from.dot(across), from.dot(up));
        }
        std::iota(m_ring.begin(), m_ring.end(), 0);
    }

    std::vector<CornerTriple> clip() {
        std::vector<double> scores;
        scores.reserve(m_ring.size());
        for (std::size_t at = 0; at < m_ring.size(); ++at) {
            scores.push_back(scoreOf(earAt(at)));
        }
        std::vector<CornerTriple> triangles;
        while (m_ring.size() > 2) {
            const auto best = std::max_element(scores.begin(), scores.end()) - scores.begin();
            triangles.push_back(earAt(best));
            m_ring.erase(m_ring.begin() + best);
            scores.erase(scores.begin() + best);
            for (const std::size_t beside : {best + m_ring.size() - 1, best + m_ring.size()}) {
                scores[beside % m_ring.size()] = scoreOf(earAt(beside));
            }
        }
        return triangles;
    }

private:
    using Point = Eigen::Vector2d;

    static double turn(const Point& a, const Point& b) { return a.x() * b.y() - a.y() * b.x(); }

    CornerTriple earAt(std::size_t at) const {
        const std::size_t count = m_ring.size();
        return {m_ring[(at + count - 1) % count], m_ring[at % count], m_ring[(at + 1) % count]};
    }

    /// Positive for a triangle that may be cut off.
    double scoreOf(const CornerTriple& ear) const {
        const Point &a = m_points[ear[0]], &b = m_points[ear[1]], &c = m_points[ear[2]];
        const double size = (b - a).squaredNorm() + (c - b).squaredNorm() + (a - c).squaredNorm();
        // A corner on the cut counts as inside, or it would be left with a triangle of no area.
        const double slack = -m_slack * (a - c).squaredNorm();
        const bool isBlocked = std::any_of(m_ring.begin(), m_ring.end(), [&](u32 corner) {
            const Point& point = m_points[corner];
            return point != a && point != b && point != c && turn(b - a, point - a) >= 0 &&
                   turn(c - b, point - b) >= 0 && turn(a - c, point - c) >= slack;
        });
        const double plumpness = size > 0 ? turn(b - a, c - b) / size : 0;
        // Where the polygon crosses itself, even a triangle that faces backwards is better than one with no area.
        return std::abs(plumpness) < 1e-5 ? -2 : plumpness - (isBlocked ? 1 : 0);
    }

    /// In the polygon's plane, where they run anticlockwise.
    std::vector<Point> m_points;
    std::vector<u32> m_ring;
    double m_slack;
};

} // namespace

Vec3 polygonNormal(std::span<const Vec3> corners) {
    Vec3 sum = Vec3::Zero();
    for (std::size_t corner = 2; corner < corners.size(); ++corner) {
        sum += frontNormal({corners[0], corners[corner - 1], corners[corner]});
    }
    return sum;
}

bool coversOnce(std::span<const Vec3> corners, std::span<const CornerTriple> triangles) {
    const Vec3 normal = polygonNormal(corners);
    return std::all_of(triangles.begin(), triangles.end(), [&](const CornerTriple& triple) {
        const Triangle triangle{corners[triple[0]], corners[triple[1]], corners[triple[2]]};
        return frontNormal(triangle).dot(normal) > 0 && hasArea(triangle);
    });
}

std::vector<CornerTriple> triangulate(std::span<const Vec3> corners) {
    std::vector<CornerTriple> fan;
    for (u32 corner = 2; corner < corners.size(); ++corner) {
        fan.push_back({0, corner - 1, corner});
    }
    const bool hasPlane = std::isnormal(polygonNormal(corners).squaredNorm());
    return !hasPlane || coversOnce(corners, fan) ? fan : EarClipper(corners, 1e-6).clip();
}

std::vector<CornerTriple> triangulateWithoutSlivers(std::span<const Vec3> corners) {
    constexpr float thinnest = 1e-3F;
    std::vector<CornerTriple> triangles = triangulate(corners);
    const auto isSliver = [&](const CornerTriple& triple) {
        const Vec3 &a = corners[triple[0]], &b = corners[triple[1]], &c = corners[triple[2]];
        return frontNormal({a, b, c}).norm() <
               thinnest * std::max({(b - a).squaredNorm(), (c - b).squaredNorm(), (a - c).squaredNorm()});
    };
    if (corners.size() > 3 && std::any_of(triangles.begin(), triangles.end(), isSliver) &&
        std::isnormal(polygonNormal(corners).squaredNorm())) {
        if (std::vector<CornerTriple> plump = EarClipper(corners, thinnest).clip(); coversOnce(corners, plump)) {
            return plump;
        }
    }
    return triangles;
}

} // namespace psy
