#pragma once

#include "core/author/cutter.h"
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

/// Says that meshes with this component derive themselves, with `cuttersOn`, so that nothing here changes them:
///
///     static const bool registered = registerSelfCutting(componentType<Terrain>());
///
/// The component is taken off when a level is finished for the game, so that its derivation does not run again.
bool registerSelfCutting(const ComponentType& type);
std::span<const ComponentType* const> selfCuttingTypes();
bool cutsItself(const Node& mesh);

/// Makes a mesh a cutter. It becomes the child of the mesh that it was drawn on, if that can hold it, so that the two
/// move and are copied together. Throws an Error if it can be no cutter.
void makeCutter(Level& level, NodeId id, NodeId drawnOn = noNode);

/// The cutters that took something from a mesh when it was last settled. None for one that cuts itself.
NodeIds cuttersOf(const Node& mesh);

/// The cutter whose hole has a side at a triangle that a mesh draws, given in the mesh's space, and the face of the
/// cutter that makes it.
struct HoleSide {
    NodeId cutter;
    FaceId face;
};
std::optional<HoleSide> holeSideAt(const Level& level, NodeId mesh, const Triangle& corners);

} // namespace psy
