#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace psy {

struct LodOptions {
    /// Besides the nearest. A fragment's mask has room for 7.
    int levels = 2;
    /// The share of its triangles that each level keeps of the one before.
    float share = 0.4F;
    /// A level starts at the distance from which it differs by no more than this on a screen 720 pixels high.
    float tolerancePixels = 2;
    /// Otherwise meshes that have levels of detail are left alone.
    bool replace = false;
};

/// Gives meshes simpler copies of their fragments, and the distances at which they take over. Open edges stay where
/// they are, so neighbours still meet. A mesh that cannot be made simpler gets none.
void generateLods(Level& level, std::span<const NodeId> meshes, const LodOptions& options, Notes& notes,
                  const Progress& progress = {});

} // namespace psy
