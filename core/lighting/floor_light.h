#pragma once

#include "core/base/math.h"

namespace psy {

/// The light at chest height over a point of a floor, apart from what comes straight from lamps. It is plain data.
struct FloorLight {
    Vec3 position;
    /// The corners of a tetrahedron, of which the first is the brightest sun. A light from one of them does not reach a
    /// surface that faces another, so four lights can give all four values.
    std::array<Vec3, 4> normals;
    std::array<Eigen::Array3f, 4> light;
};

} // namespace psy
