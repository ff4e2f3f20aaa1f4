#pragma once

#include "core/mesh/cutting/fabric.h"
#include "core/mesh/terrain/seam_points.h"

namespace psy {

/// A side of a tile that another tile lies against.
struct TileSeam {
    SeamPoints points;
    /// Tells the faces that close the tile there.
    csg::FaceTest isSkirt;
};

/// Each tile is cut on its own, and rounds in its own way. This gives a closed tile just its seams' points along them,
/// so that it meets its neighbours with no crack. Nothing if it already has.
std::optional<PolyMesh> stitched(const PolyMesh& tile, std::span<const TileSeam> seams);

} // namespace psy
