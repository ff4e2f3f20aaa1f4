#include "core/check/enclosure.h"

#include "core/collision/walker.h"

namespace psy {
namespace {

/// Where a ray first leaves more solids than it has entered, and so one that it began in. Others may overlap that one.
std::optional<Vec3> exitAlong(CollisionWorld& world, Vec3 from, const Vec3& direction) {
    constexpr int mostCrossings = 32;
    constexpr float past = 0.05F;
    std::map<u32, int> entered;
    for (int crossing = 0; crossing < mostCrossings; ++crossing) {
        const auto hit = world.castRay({from, direction});
        if (!hit) {
            break;
        }
        if (int& depth = entered[hit->polygon.body]; (depth += hit->normal.dot(direction) < 0 ? 1 : -1) < 0) {
            return hit->point;
        }
        from = hit->point + past * direction;
    }
    return {};
}

/// A ray can meet the back of a sheet or of the ground, so all directions have to agree.
std::optional<Vec3> exitAbove(CollisionWorld& world, const Vec3& point) {
    // A little askew, so as not to run along the faces of boxes.
    const std::array sideways{Vec3(1, 0.01F, 0.02F), Vec3(-1, 0.01F, -0.03F), Vec3(0.03F, 0.01F, 1),
                              Vec3(-0.02F, 0.01F, -1)};
    const auto leaves = [&](const Vec3& way) { return exitAlong(world, point, way.normalized()).has_value(); };
    return std::ranges::all_of(sideways, leaves) ? exitAlong(world, point, Vec3::UnitY()) : std::nullopt;
}

} // namespace

std::optional<Vec3> topOfSolidAround(CollisionWorld& world, const Vec3& feet) {
    constexpr int mostStacked = 16;
    std::optional<Vec3> top;
    for (int solid = 0; solid < mostStacked; ++solid) {
        const auto exit = exitAbove(world, top.value_or(feet) + raz::radius * Vec3::UnitY());
        if (!exit) {
            break;
        }
        top = exit;
    }
    return top;
}

} // namespace psy
