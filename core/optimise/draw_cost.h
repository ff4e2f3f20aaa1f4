#pragma once

#include "core/level/level.h"

namespace psy {

struct DrawCost {
    /// With every mesh at its nearest level of detail.
    qint64 drawCalls = 0;
    qint64 triangles = 0;
    /// With every mesh at its farthest.
    qint64 farTriangles = 0;
    /// The PLB and the level's own textures.
    qint64 bytes = 0;
};

/// The level must be settled.
DrawCost drawCostOf(const Level& level);

} // namespace psy
