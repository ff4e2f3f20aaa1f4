#include "core/check/enclosure.h"

#include "core/collision/walker.h"

namespace psy {
namespace {

/// How much of the view from a point is the backs of a body's polygons, less their fronts: 1 inside a closed solid, 0
/// outside it, and at most a half under a sheet. Unlike a ray, it is not misled by faces that touch.
float windingNumber(const CollisionWorld::Body& body, const Vec3& point) {
    double halfAngles = 0;
    for (u32 polygon = 0; polygon < body.collision->polygons.size(); ++polygon) {
        if (const auto corners = body.worldTriangle(polygon)) {
            const Vec3 a = ((*corners)[0] - point).normalized();
            const Vec3 b = ((*corners)[1] - point).normalized();
            const Vec3 c = ((*corners)[2] - point).normalized();
            halfAngles += std::atan2(a.dot(c.cross(b)), 1 + a.dot(b) + b.dot(c) + c.dot(a));
        }
    }
    return static_cast<float>(halfAngles) / (2 * pi);
}

bool isInSolid(const CollisionWorld& world, const Vec3& point) {
    constexpr float nearlyClosed = 0.8F;
    return std::ranges::any_of(world.bodies(), [&](const CollisionWorld::Body& body) {
        return body.worldReach.contains(point) && windingNumber(body, point) > nearlyClosed;
    });
}

} // namespace

std::optional<Vec3> topOfSolidAround(CollisionWorld& world, const Vec3& feet) {
    constexpr int mostStacked = 16;
    std::optional<Vec3> top;
    for (int solid = 0; solid < mostStacked; ++solid) {
        const Vec3 body = top.value_or(feet) + raz::radius * Vec3::UnitY();
        const auto above = isInSolid(world, body) ? world.castRay({body, Vec3::UnitY()}) : std::nullopt;
        if (!above) {
            break;
        }
        top = above->point;
    }
    return top;
}

} // namespace psy
