#pragma once

#include "core/base/math.h"

#include <span>
#include <vector>

namespace psy {

/// One outline for a flat polygon with holes, which runs to each hole and back along a slit. The first loop is the
/// outside, and the others may be wound either way. The indices count through all loops' points in turn.
std::vector<u32> outlineAroundHoles(std::span<const std::vector<Vec3>> loops);

} // namespace psy
