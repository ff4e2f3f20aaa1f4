#pragma once

#include "core/level/level.h"
#include "core/mesh/cutting/cutting.h"

/// Which cutters act on which meshes, for what derives its own fragments, as a terrain does.
namespace psy {

/// A cutter, as one mesh meets it.
struct PlacedCutter {
    NodeId id;
    /// With its deformers, in that mesh's space. Its slots are the cutter's.
    PolyMesh mesh;
    Box3 bounds;
};

/// The cutters that may cut a mesh and that reach into a box in its own space, in the order of their ids.
std::vector<PlacedCutter> cuttersOn(const Level& level, NodeId mesh, const Box3& within);

/// Where in the world cutters were or are that an edit has added, removed, moved or changed.
std::vector<Box3> changedCutterPlaces(const Level& before, const Level& level);

} // namespace psy
