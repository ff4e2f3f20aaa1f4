#pragma once

#include "core/geometry/segment.h"
#include "core/mesh/cutting/fabric.h"

#include <cmath>

namespace psy::csg {

inline double hairOf(double tolerance) {
    return 0.6 * tolerance;
}

/// The edge from `hub` to `end` passes within a hair of `point`, which is also joined to `hub`.
struct Flaw {
    u32 hub, end, point;
    auto operator<=>(const Flaw&) const = default;
};

/// Finds the flaws round one point at a time.
class FlawFinder {
public:
    explicit FlawFinder(double hair) : m_hair(hair) {}

    void find(u32 hub, std::span<const u32> neighbours, const auto& places, std::vector<Flaw>& flaws) {
        // Edges are sorted by how far they point along this, which no modelled thing is square to.
        const Vec3d anyWay(0.3713, 0.8192, 0.4371);
        m_spokes.clear();
        for (const u32 end : neighbours) {
            const Vec3d step = places[end].template cast<double>() - places[hub].template cast<double>();
            if (const double length = step.norm(); std::isfinite(length)) {
                m_spokes.push_back({length > 0 ? step.dot(anyWay) / length : 0, length, step, end});
            }
        }
        std::ranges::sort(m_spokes, {}, [](const Spoke& spoke) { return std::pair(spoke.bearing, spoke.end); });
        for (const Spoke& own : m_spokes) {
            const double spread = own.length > m_hair ? 1.5 * m_hair / own.length : 3;
            for (auto other = std::ranges::lower_bound(m_spokes, own.bearing - spread, {}, &Spoke::bearing);
                 other != m_spokes.end() && other->bearing <= own.bearing + spread; ++other) {
                if (other->end != own.end && other->length >= own.length &&
                    squaredDistanceToSegment<Vec3d>(own.step, Vec3d::Zero(), other->step) < m_hair * m_hair) {
                    flaws.push_back({hub, other->end, own.end});
                }
            }
        }
    }

private:
    struct Spoke {
        double bearing, length;
        Vec3d step;
        u32 end;
    };

    double m_hair;
    std::vector<Spoke> m_spokes;
};

/// Whether there is a flaw or a fold at a loose face. Far cheaper than making a Fabric, which few meshes need.
bool needsMending(const PolyMesh& mesh, const FaceTest& isLoose, double tolerance);

} // namespace psy::csg
