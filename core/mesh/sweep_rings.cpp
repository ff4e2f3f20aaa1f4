#include "core/mesh/sweep_rings.h"

#include <algorithm>
#include <cmath>

namespace psy {
namespace {

constexpr int mostSweepRings = 512;

struct SweepStation {
    Vec3 point;
    /// One of the path's own points, and not of the curve between them.
    bool isGiven;
};

float angleBetweenDirections(const Vec3& a, const Vec3& b) {
    return std::atan2(a.cross(b).norm(), a.dot(b));
}

/// The way that a smooth path goes at each of its points.
std::vector<Vec3> tangentsOf(const ShapePath& path) {
    const std::vector<Vec3>& points = path.points;
    const std::size_t count = points.size();
    const auto leaving = [&](std::size_t at) -> Vec3 { return (points[(at + 1) % count] - points[at]).normalized(); };
    std::vector<Vec3> tangents(count, leaving(0));
    for (std::size_t at = 0; at < count && count > 2; ++at) {
        const Vec3 in = leaving((at + count - 1) % count), out = leaving(at);
        tangents[at] = (in + out).normalized();
        // A floor must not dip under level ground on its way to a climb.
        if (path.profile != ShapePath::Profile::Pipe && in.y() * out.y() < 1e-4F) {
            tangents[at].y() = 0;
        }
    }
    if (!path.isLoop && count > 2) {
        tangents.front() = (3 * leaving(0) - tangents[1]) / 2;
        tangents.back() = (3 * leaving(count - 2) - tangents[count - 2]) / 2;
    }
    return tangents;
}

std::vector<SweepStation> stationsOf(const ShapePath& path) {
    const std::size_t count = path.points.size();
    const std::vector<Vec3> tangents = tangentsOf(path);
    const float mostSteps = std::min(16.0F, std::floor(static_cast<float>(mostSweepRings) / count));
    std::vector<SweepStation> stations;
    for (std::size_t at = 0; at < count; ++at) {
        const std::size_t next = (at + 1) % count;
        const Vec3 chord = path.points[next] - path.points[at];
        stations.push_back({path.points[at], true});
        if (!path.isSmooth || (next == 0 && !path.isLoop)) {
            continue;
        }
        const float turn = angleBetweenDirections(tangents[at], chord) + angleBetweenDirections(chord, tangents[next]);
        const auto steps = static_cast<int>(std::min(std::ceil(turn / toRadians(7)), mostSteps));
        for (int step = 1; step < steps; ++step) {
            const float done = static_cast<float>(step) / steps, left = 1 - done;
            const Vec3 swing = (left * tangents[at] - done * tangents[next]) * (done * left * chord.norm());
            stations.push_back({path.points[at] + chord * (done * done * (3 - 2 * done)) + swing, false});
        }
    }
    return stations;
}

/// The straight pieces between stations.
class SweepLegs {
public:
    SweepLegs(const ShapePath& path, const std::vector<SweepStation>& stations)
        : m_stations(stations), m_isLoop(path.isLoop), m_isLevel(path.profile != ShapePath::Profile::Pipe) {
        for (std::size_t at = 0; at + (m_isLoop ? 0 : 1) < stations.size(); ++at) {
            const Vec3 step = stations[(at + 1) % stations.size()].point - stations[at].point;
            m_headings.push_back(Vec3(step.x(), m_isLevel ? 0 : step.y(), step.z()).normalized());
        }
    }

    std::vector<SweepRing> rings() const {
        const Vec3 level = m_headings[0].cross(Vec3::UnitY());
        std::vector<Vec3> rights{level.norm() > 1e-3F ? level.normalized() : Vec3::UnitX()};
        for (std::size_t at = 1; at <= m_stations.size(); ++at) {
            const Vec3 out = leaving(at % m_stations.size());
            rights.push_back(m_isLevel ? out.cross(Vec3::UnitY())
                                       : Vec3(rotationBetween(leaving(at - 1), out) * rights.back()));
        }
        // A pipe that is carried round a loop may come back turned, so each piece turns a little the other way.
        const float roll = !m_isLoop || m_isLevel ? 0
                                                  : std::atan2(rights.back().cross(rights[0]).dot(m_headings[0]),
                                                               rights.back().dot(rights[0]));
        std::vector<SweepRing> rings;
        for (std::size_t at = 0; at < m_stations.size(); ++at) {
            const Vec3 out = leaving(at), mitre = arriving(at) + out;
            const Vec3 right = Eigen::AngleAxisf(roll * at / m_stations.size(), out) * rights[at];
            const auto mitred = [&](const Vec3& axis) -> Vec3 {
                return axis - out * (axis.dot(mitre) / out.dot(mitre));
            };
            rings.push_back(
                {m_stations[at].point, mitred(right), m_isLevel ? Vec3::UnitY() : mitred(right.cross(out))});
        }
        return rings;
    }

    /// Those along which a corner of the profile does not advance, or which end in a hairpin.
    std::vector<std::size_t> folded(const std::vector<SweepRing>& rings, std::span<const Vec2> profile) const {
        constexpr float leastAdvance = 0.5F, sharpest = -0.9F;
        std::vector<std::size_t> legs;
        for (std::size_t at = 0; at < m_headings.size(); ++at) {
            const auto advances = [&](const Vec2& corner) {
                return (rings[(at + 1) % rings.size()].at(corner) - rings[at].at(corner)).dot(m_headings[at]) >
                       leastAdvance;
            };
            if (!std::ranges::all_of(profile, advances) || arriving(at).dot(leaving(at)) < sharpest) {
                legs.push_back(at);
            }
        }
        return legs;
    }

private:
    Vec3 leaving(std::size_t at) const { return m_headings[std::min(at, m_headings.size() - 1)]; }
    Vec3 arriving(std::size_t at) const {
        return at > 0 ? m_headings[at - 1] : m_isLoop ? m_headings.back() : m_headings[0];
    }

    const std::vector<SweepStation>& m_stations;
    bool m_isLoop, m_isLevel;
    std::vector<Vec3> m_headings;
};

} // namespace

std::vector<SweepRing> sweepRings(const ShapePath& path, std::span<const Vec2> profile) {
    if (path.points.size() < (path.isLoop ? 3U : 2U)) {
        return {};
    }
    for (std::vector<SweepStation> stations = stationsOf(path);;) {
        const SweepLegs legs(path, stations);
        std::vector<SweepRing> rings = legs.rings();
        const std::vector<std::size_t> folded = legs.folded(rings, profile);
        if (folded.empty()) {
            return rings;
        }
        std::vector<SweepStation> kept;
        for (std::size_t at = 0; at < stations.size(); ++at) {
            if (stations[at].isGiven ||
                !(std::ranges::binary_search(folded, at) || std::ranges::binary_search(folded, at - 1))) {
                kept.push_back(stations[at]);
            }
        }
        if (kept.size() == stations.size()) {
            return {};
        }
        stations = std::move(kept);
    }
}

} // namespace psy
