#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

/// Edits of whole solids. They throw an Error that names a mesh which they cannot work on. A shape becomes a plain
/// mesh and its deformers are applied, but what cutters take from it stays adjustable.
namespace psy {

struct SolidEdit {
    Level& level;
    Notes& notes;
    Progress progress;
};

/// The way back from makeCutter.
void makeSolid(Level& level, NodeId cutter);

/// Makes what is drawn the meshes' plain faces. A cutter stands for all that it cuts. The cutters that then cut nothing
/// go, and the others spare these meshes. A terrain that is dug becomes a plain mesh. Returns the meshes that changed.
NodeIds applyCuts(const SolidEdit& edit, std::span<const NodeId> meshes);

/// Gives the first mesh one skin round them all, and what the others held. Those go.
void joinSolids(const SolidEdit& edit, std::span<const NodeId> meshes);

/// The thickness is in the world's units.
void makeHollow(const SolidEdit& edit, NodeId mesh, float thickness);

enum class ClipKeeps { Back, Front, Both };
/// Divides a mesh at a plane in the world, and returns what is kept: itself, and for Both a new mesh with the front.
/// One that the plane does not pass through stays as it is.
NodeIds clipMesh(const SolidEdit& edit, NodeId mesh, const Eigen::Hyperplane<float, 3>& plane, ClipKeeps keeps);

} // namespace psy
