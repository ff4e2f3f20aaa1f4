#pragma once

#include "core/mesh/cutting/cutting.h"
#include "core/mesh/shape.h"

#include <functional>
#include <random>

/// Solids that are known both as meshes and by a formula.
namespace psy::test::cuts {

struct KnownSolid {
    PolyMesh mesh;
    std::function<bool(const Eigen::Vector3d&)> contains;
};

PolyMesh boxMesh(const Vec3& min, const Vec3& max);
/// Rings of quads, closed by a polygon at each end. Seen along the way from the first ring, each runs clockwise.
PolyMesh tubeMesh(u32 ringCount, u32 sideCount, const std::function<Vec3(u32 ring, u32 side)>& place);
/// The faces of both, which share nothing.
PolyMesh sideBySide(PolyMesh mesh, const PolyMesh& other);
/// With its normals and textures. The transform must be rigid.
PolyMesh carriedMesh(PolyMesh mesh, const Affine& transform);
enum class Placing {
    /// Corners on a coarse grid, so that most faces are flush with others.
    OnGrid,
    /// The same, then all turned alike, so that they are flush only to rounding.
    TurnedAlike,
    /// The same, 50,000 units out.
    FarOut,
    /// Turned alike far out and brought back, as a cutter is into the space of its mesh.
    BroughtBack,
    /// Each turned in its own way.
    Tumbled,
    /// Rough solids with no flat face, and tubes that run into themselves.
    Crooked
};

/// Cuts, joins and clips a random solid several times in a row. Says what was wrong after the first step that failed.
QString tryRandomCuts(u32 seed, Placing placing, int stepCount, PolyMesh& result);
/// Whether a solid that lacks a face loses just what its other faces lose when it has it.
QString tryRandomOpenCut(u32 seed, Placing placing);

} // namespace psy::test::cuts
