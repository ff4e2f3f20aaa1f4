#pragma once

#include "core/mesh/shape_path.h"

#include <span>

namespace psy {

/// Where a sweep's profile stands at one place on its way. At a corner the axes are longer than 1, as in a mitre.
struct SweepRing {
    Vec3 origin, right, up;

    Vec3 at(const Vec2& point) const { return origin + right * point.x() + up * point.y(); }
};

/// In order along the path. Those of a tunnel or road are upright and level across. A smooth corner that is too tight
/// for the profile is made sharper. Empty if the profile would run backwards even so.
std::vector<SweepRing> sweepRings(const ShapePath& path, std::span<const Vec2> profile);

} // namespace psy
