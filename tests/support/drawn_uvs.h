#pragma once

#include "core/geometry/fragments.h"
#include "core/level/queries.h"

/// Reading UVs from the packed fragments, as the game would.
namespace psy::test {

/// At a point of the world, on a triangle of the mesh that faces `normal`. Not finite if there is none.
inline Vec2 drawnUvAt(const Level& level, NodeId mesh, const Vec3& point, const Vec3& normal) {
    const Affine world = worldTransform(level, mesh);
    const Eigen::Vector3d local = world.cast<double>().inverse() * point.cast<double>();
    const Vec3 facing = (world.linear().transpose() * normal).normalized();
    Vec2 uv = Vec2::Constant(std::numeric_limits<float>::quiet_NaN());
    double deepest = -0.01;
    for (const auto& fragment : level[mesh].mesh()->fragments) {
        forEachTriangle(*fragment, [&, &vertices = fragment->vertices](u16 a, u16 b, u16 c) {
            const Triangle corners{vertices[a].position, vertices[b].position, vertices[c].position};
            Mat3 axes;
            axes << corners[1] - corners[0], corners[2] - corners[0], facing;
            const Eigen::Vector3d along = axes.cast<double>().inverse() * (local - corners[0].cast<double>());
            const double depth = std::min({along[0], along[1], 1 - along[0] - along[1]});
            if (frontNormal(corners).normalized().dot(facing) > 0.999F && std::abs(along[2]) < 0.5 && depth > deepest) {
                deepest = depth;
                const Vec2 first = uvAt(*fragment, a, 0);
                uv = first + (uvAt(*fragment, b, 0) - first) * along[0] + (uvAt(*fragment, c, 0) - first) * along[1];
            }
        });
    }
    return uv;
}

/// What is left of a difference of UVs without its whole repeats.
inline Vec3 partOfRepeat(const Vec2& difference) {
    return {std::remainder(difference.x(), 1.0F), std::remainder(difference.y(), 1.0F), 0};
}

} // namespace psy::test

#define PSY_COMPARE_UV(actual, expected)                                                                               \
    PSY_COMPARE_NEAR(psy::test::partOfRepeat((actual) - (expected)), Vec3::Zero(), 3e-3)
