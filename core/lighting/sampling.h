#pragma once

#include "core/base/math.h"
#include "core/base/progress.h"

#include <vector>

/// Where a bake starts its rays and sends them. Nothing here is random, so each bake of a level is the same.
namespace psy {

u32 mixedBits(u32 bits);
/// The `index`th of an endless sequence of points, of which any run covers the unit square evenly.
Vec2 evenPoint(u32 index);
/// Spreads points of the unit square evenly over a triangle.
Vec3 pointInTriangle(const Triangle& corners, Vec2 square);
/// A point just off a surface, from which rays do not hit that surface.
Vec3 liftedOff(const Vec3& position, const Vec3& normal);
/// A rotation whose Z is `normal`.
Mat3 frameAbout(const Vec3& normal);
/// Directions about Z, as dense as their cosine.
std::vector<Vec3> hemisphereDirections(int count);
/// More even than `evenPoint` over the first 2, 4, 8... points. Each seed gives another such sequence.
Vec2 stratifiedPoint(u32 index, u32 seed);
/// Spreads points of the unit square evenly over the unit disc.
Vec2 pointInDisc(const Vec2& square);

/// Directions about a normal, as dense as their cosine, that stay even as more of them are taken.
class HemisphereRays {
public:
    static constexpr u32 most = 1024;

    HemisphereRays(const Vec3& normal, u32 seed);
    Vec3 operator[](u32 index) const { return m_frame * m_directions[index]; }

private:
    Mat3 m_frame;
    const Vec3* m_directions;
};

/// As parallelFor, for many small pieces of work.
void parallelForMany(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress);

} // namespace psy
