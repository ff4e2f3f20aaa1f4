#pragma once

#include "core/mesh/cutting/outline.h"

namespace psy::csg {

/// Welding can press a thin wedge flat. Each island of `flap` that is then folded back onto `base`, to within a
/// distance, is taken out of both.
void flattenFolds(Outline& base, Outline& flap, std::span<const Vec3> points, double distance);

} // namespace psy::csg
