#pragma once

#include "core/base/math.h"

namespace psy {

/// An exact separating-axis test of a triangle against the eight cubes of edge `childEdge` that meet at `centre`, each
/// grown by `margin`, which may be negative. Bit n of the result is set if it touches octant n.
u8 touchedOctants(const Triangle& corners, const Vec3& centre, float childEdge, float margin);

} // namespace psy
