#include "core/check/facing.h"

#include "core/collision/collision_world.h"
#include "core/geometry/fragments.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "core/octree/collision_builder.h"
#include "core/octree/coverage.h"

namespace psy {
namespace {

constexpr float lyingDistance = 0.5F;
constexpr float parallelCosine = 0.9F;

struct FacingProbe {
    Vec3 centre, normal;
    u32 polygon;
    /// To the nearest drawn triangle that faces the same way, and the other way.
    std::array<float, 2> distances{2 * lyingDistance, 2 * lyingDistance};
};

} // namespace

Facing compareFacing(const plb::Collision& collision, const Fragments& drawn, std::size_t mostPolygons) {
    std::vector<FacingProbe> probes;
    Box3 around;
    const std::size_t count = drawn.empty() ? 0 : std::min(mostPolygons, collision.polygons.size());
    for (std::size_t at = 0; at < count; ++at) {
        const auto polygon = static_cast<u32>(at * collision.polygons.size() / count);
        if (const auto corners = usableTriangle(collision, polygon); corners && hasArea(*corners)) {
            probes.push_back({middleOf(*corners), frontNormal(*corners).normalized(), polygon});
            around.extend(probes.back().centre);
        }
    }
    // Sorted along a slanted line, since a grid's polygons share their coordinates on each axis.
    const Vec3 along = Vec3(0.61F, 0.37F, 0.70F);
    const auto isBefore = [&](const FacingProbe& probe, float key) { return probe.centre.dot(along) < key; };
    std::sort(probes.begin(), probes.end(),
              [&](const FacingProbe& a, const FacingProbe& b) { return isBefore(a, b.centre.dot(along)); });
    for (const auto& fragment : drawn) {
        if (!fragment->isNearestLod() || !grownBox(fragment->bounds, lyingDistance).intersects(around)) {
            continue;
        }
        forEachTriangle(*fragment, [&](u32 first, u32 second, u32 third) {
            const auto& vertices = fragment->vertices;
            const Triangle corners{vertices[first].position, vertices[second].position, vertices[third].position};
            const auto& [a, b, c] = corners;
            const Box3 box = grownBox({a.cwiseMin(b).cwiseMin(c), a.cwiseMax(b).cwiseMax(c)}, lyingDistance);
            const float end = box.max().dot(along);
            for (auto probe = std::lower_bound(probes.begin(), probes.end(), box.min().dot(along), isBefore);
                 probe != probes.end() && isBefore(*probe, end); ++probe) {
                const float cosine =
                    box.contains(probe->centre) ? frontNormal(corners).normalized().dot(probe->normal) : 0;
                if (std::abs(cosine) > parallelCosine && probe->distances[cosine < 0 ? 1 : 0] > 0.01F) {
                    float& distance = probe->distances[cosine < 0 ? 1 : 0];
                    distance =
                        std::min(distance, (nearestPointOnTriangle(probe->centre, corners) - probe->centre).norm());
                }
            }
        });
    }
    Facing facing{.examined = probes.size()};
    for (const auto& [centre, normal, polygon, distances] : probes) {
        // A sheet that is drawn on both sides agrees either way.
        if (std::min(distances[0], distances[1]) <= lyingDistance) {
            (distances[1] + 0.02F < distances[0] ? facing.opposed : facing.agreeing).push_back(polygon);
        }
    }
    return facing;
}

const Fragments& drawnUnderCollision(const Level& level, const Node& mesh) {
    const plb::MeshBody* parent = level[mesh.parent].mesh();
    const bool isPart = parent && isCollisionPart(mesh) && localTransform(mesh).matrix() == Mat4::Identity();
    return isPart ? parent->fragments : mesh.mesh()->fragments;
}

} // namespace psy
