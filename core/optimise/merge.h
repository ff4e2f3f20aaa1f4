#pragma once

#include "core/base/progress.h"
#include "core/geometry/geometry.h"
#include "core/level/level.h"

namespace psy {

struct MergeOptions {
    /// Fragments can merge only within a mesh, so static meshes of a domain that share a material become one mesh.
    /// Those that hold logic or are referred to stay.
    bool joinMeshes = true;
};

/// Merges the fragments that share a material and level of detail, and orders their triangles for the vertex cache.
/// Skinned fragments, blend shapes and billboards stay as they are.
void mergeFragments(Level& level, std::span<const NodeId> meshes, const MergeOptions& options, Notes& notes,
                    const Progress& progress = {});

/// Equal for materials that are stored alike, even where they hold NaN.
QByteArray materialKey(plb::Material material);

} // namespace psy
