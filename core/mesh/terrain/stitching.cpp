#include "core/mesh/terrain/stitching.h"

#include "core/geometry/segment.h"
#include "core/mesh/cutting/outline.h"

#include <map>

namespace psy {
namespace {

class Stitcher {
public:
    explicit Stitcher(const PolyMesh& tile) : m_fabric(tile, [](const Face&) { return true; }) {}

    /// Takes each point of the skirt's rim to one of the seam's.
    void snap(const TileSeam& seam) {
        std::map<u32, std::vector<u32>> neighbours;
        for (const csg::Edge& edge : rimOf(seam)) {
            neighbours[edge.from].push_back(edge.to);
            neighbours[edge.to].push_back(edge.from);
        }
        std::vector<std::pair<u32, Vec3>> goals;
        for (const auto& [point, others] : neighbours) {
            m_pointsByPlace.emplace(keyOf(m_fabric[point]), point);
            const auto own = seam.points.pointAt(m_fabric[point]);
            goals.emplace_back(point, own ? *own : goalOfStray(point, others, seam.points));
        }
        for (const auto& [point, goal] : goals) {
            if (m_fabric[point] != goal) {
                take(*m_fabric.weld(point, pointAt(goal)));
            }
        }
    }

    /// Has the skirt's rim go through each of the seam's points that it passes.
    void divide(const TileSeam& seam) {
        csg::Pairs waiting;
        for (const csg::Edge& edge : rimOf(seam)) {
            waiting.push_back({edge.from, edge.to});
        }
        while (!waiting.empty()) {
            const auto [from, to] = waiting.back();
            waiting.pop_back();
            if (const auto passed = nearestPassed(m_fabric[from], m_fabric[to], seam.points)) {
                const u32 point = pointAt(*passed);
                take(*m_fabric.split(from, to, point));
                waiting.insert(waiting.end(), {{from, point}, {point, to}});
            }
        }
    }

    std::optional<PolyMesh> finish() const {
        return m_fabric.mark() == 0 ? std::nullopt : std::optional(m_fabric.finish());
    }

private:
    using Key = std::array<float, 3>;
    static Key keyOf(const Vec3& place) { return {place.x(), place.y(), place.z()}; }

    /// A piece that is pressed flat against a skirt must stay, as the skirt is not drawn.
    void take(const csg::Fabric::Step& step) { m_fabric.take(step, true); }

    u32 pointAt(const Vec3& place) {
        const auto found = m_pointsByPlace.find(keyOf(place));
        return found != m_pointsByPlace.end() ? found->second
                                              : m_pointsByPlace[keyOf(place)] = m_fabric.addPoint(place);
    }

    /// The edges round a skirt, but for those at its foot, which lies below all else.
    std::vector<csg::Edge> rimOf(const TileSeam& seam) const {
        csg::Outline rim;
        float foot = std::numeric_limits<float>::max();
        for (u32 point = 0; point < m_fabric.pointCount(); ++point) {
            for (const csg::Fabric::Piece& piece : m_fabric.around(point)) {
                if (seam.isSkirt(m_fabric.faceOf(piece))) {
                    rim.add(point, piece.after(point)[0], 1);
                    foot = std::min(foot, m_fabric[point].y());
                }
            }
        }
        rim.sum();
        std::erase_if(rim.edges, [&](const csg::Edge& edge) {
            return std::min(m_fabric[edge.from].y(), m_fabric[edge.to].y()) < foot + 1;
        });
        return rim.edges;
    }

    /// Where two lines cross at a slight angle, rounding moves their crossing a long way along them.
    Vec3 goalOfStray(u32 point, std::span<const u32> neighbours, const SeamPoints& seam) const {
        return std::ranges::min(seam.points(), {}, [&](const Vec3& goal) {
            const Vec3 step = goal - m_fabric[point];
            float aside = step.norm();
            for (const u32 other : neighbours) {
                aside = std::min(aside, (m_fabric[other] - m_fabric[point]).normalized().cross(step).norm());
            }
            return std::pair(aside > SeamPoints::closeness, step.norm());
        });
    }

    /// The same whichever way the edge runs.
    static std::optional<Vec3> nearestPassed(const Vec3& one, const Vec3& other, const SeamPoints& seam) {
        const bool isInOrder = keyOf(one) < keyOf(other);
        const csg::Vec3d from = (isInOrder ? one : other).cast<double>(), to = (isInOrder ? other : one).cast<double>();
        // An edge under a corner of tiles is on two seams, which have only the points under that corner in common.
        const auto isUnder = [&](const Vec3& point) { return point.x() == one.x() && point.z() == one.z(); };
        double least = 4 * SeamPoints::closeness * SeamPoints::closeness;
        std::optional<Vec3> nearest;
        for (const Vec3& point : seam.points()) {
            const csg::Vec3d place = point.cast<double>();
            const double distance = squaredDistanceToSegment(place, from, to);
            if (distance < least && (isUnder(point) || !isUnder(other) || !seam.isAtEnd(one)) &&
                std::max((place - from).squaredNorm(), (place - to).squaredNorm()) < (to - from).squaredNorm()) {
                least = distance;
                nearest = point;
            }
        }
        return nearest;
    }

    csg::Fabric m_fabric;
    std::map<Key, u32> m_pointsByPlace;
};

} // namespace

std::optional<PolyMesh> stitched(const PolyMesh& tile, std::span<const TileSeam> seams) {
    if (seams.empty()) {
        return {};
    }
    Stitcher stitcher(tile);
    for (const TileSeam& seam : seams) {
        stitcher.snap(seam);
    }
    for (const TileSeam& seam : seams) {
        stitcher.divide(seam);
    }
    return stitcher.finish();
}

} // namespace psy
