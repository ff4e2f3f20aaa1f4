#include "core/geometry/holes.h"

#include <algorithm>
#include <numeric>

namespace psy {
namespace {

using Ring = std::vector<u32>;

Eigen::Vector3d areaVectorOf(const std::vector<Vec3>& loop) {
    Eigen::Vector3d sum = Eigen::Vector3d::Zero();
    for (std::size_t at = 1; at + 1 < loop.size(); ++at) {
        sum += (loop[at] - loop[0]).cast<double>().cross((loop[at + 1] - loop[0]).cast<double>());
    }
    return sum;
}

/// The outside runs anticlockwise in the plane.
class SlitOutline {
public:
    explicit SlitOutline(std::span<const std::vector<Vec3>> loops) {
        const Eigen::Vector3d normal = areaVectorOf(loops[0]);
        int axis = 0;
        normal.cwiseAbs().maxCoeff(&axis);
        std::vector<Ring> holes;
        for (const std::vector<Vec3>& loop : loops) {
            Ring ring(loop.size());
            std::iota(ring.begin(), ring.end(), static_cast<u32>(m_points.size()));
            for (const Vec3& point : loop) {
                m_points.emplace_back(point[(axis + 1) % 3], point[(axis + 2) % 3] * (normal[axis] < 0 ? -1 : 1));
            }
            if (&loop == loops.data()) {
                m_ring = std::move(ring);
            } else if (ring.size() >= 3) {
                if (areaVectorOf(loop).dot(normal) > 0) {
                    std::reverse(ring.begin(), ring.end());
                }
                std::ranges::rotate(ring, std::ranges::max_element(ring, {}, [&](u32 at) { return m_points[at].x(); }));
                holes.push_back(std::move(ring));
            }
        }
        // From the right, so that no slit crosses a hole that is still to come.
        std::ranges::stable_sort(holes, {}, [&](const Ring& hole) { return -m_points[hole[0]].x(); });
        for (const Ring& hole : holes) {
            join(hole);
        }
    }

    const Ring& ring() const { return m_ring; }

private:
    u32 before(std::size_t at) const { return m_ring[(at + m_ring.size() - 1) % m_ring.size()]; }
    u32 after(std::size_t at) const { return m_ring[(at + 1) % m_ring.size()]; }

    /// Positive where `c` is to the left of the line from `a` to `b`.
    double turn(u32 a, u32 b, u32 c) const {
        const Eigen::Vector2d along = m_points[b] - m_points[a];
        const Eigen::Vector2d across = m_points[c] - m_points[a];
        return along.x() * across.y() - along.y() * across.x();
    }

    bool sees(std::size_t at, u32 point) const {
        const u32 corner = m_ring[at];
        const bool leftOfIn = turn(before(at), corner, point) > 0;
        const bool leftOfOut = turn(corner, after(at), point) > 0;
        bool clear = turn(before(at), corner, after(at)) > 0 ? leftOfIn && leftOfOut : leftOfIn || leftOfOut;
        for (std::size_t edge = 0; clear && edge < m_ring.size(); ++edge) {
            const u32 from = m_ring[edge];
            const u32 to = after(edge);
            clear = turn(corner, point, from) * turn(corner, point, to) >= 0 ||
                    turn(from, to, corner) * turn(from, to, point) >= 0;
        }
        return clear;
    }

    void join(Ring hole) {
        const Eigen::Vector2d start = m_points[hole[0]];
        std::vector<std::size_t> places(m_ring.size());
        std::iota(places.begin(), places.end(), 0);
        std::erase_if(places, [&](std::size_t at) { return m_points[m_ring[at]].x() < start.x(); });
        std::ranges::stable_sort(places, {}, [&](std::size_t at) { return (m_points[m_ring[at]] - start).norm(); });
        const auto found = std::ranges::find_if(places, [&](std::size_t at) { return sees(at, hole[0]); });
        if (found != places.end()) {
            hole.insert(hole.end(), {hole[0], m_ring[*found]});
            m_ring.insert(m_ring.begin() + static_cast<std::ptrdiff_t>(*found) + 1, hole.begin(), hole.end());
        }
    }

    std::vector<Eigen::Vector2d> m_points;
    Ring m_ring;
};

} // namespace

std::vector<u32> outlineAroundHoles(std::span<const std::vector<Vec3>> loops) {
    return loops.empty() || loops[0].size() < 3 ? std::vector<u32>() : SlitOutline(loops).ring();
}

} // namespace psy
