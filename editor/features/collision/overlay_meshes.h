#pragma once

#include "editor/features/collision/collision_state.h"
#include "render/overlay.h"

#include <QVarLengthArray>

/// One collision's overlays, in its mesh's space. Each depends only on the collision and its look.
namespace psy {

struct SurfaceLook {
    /// Without one, only what lies outside the cube or the bounds is drawn.
    std::optional<CollisionDisplay::Colouring> colouring;
    /// Without one, nothing lies outside, as in a game build, which fits the cube and the bounds.
    std::optional<CubeForm> cube;
    /// From the mesh's space to the world, for slopes.
    Mat3 linear = Mat3::Identity();
    bool normals = false;
    bool operator==(const SurfaceLook&) const = default;
};

struct SurfaceMeshes {
    Shared<OverlayMesh> inside, outside, normals;
    /// A bit for each ground material that is in use.
    u32 materials = 0;
};
SurfaceMeshes surfaceMeshes(const plb::Collision& collision, const SurfaceLook& look);

/// The SSECube has brackets at its corners, and the bounds are dashed, so that neither is told by colour alone.
OverlayMesh cubeMesh(const Cube& cube, const std::optional<Box3>& bounds, int dashesAlongBounds);

using ConvexCorners = QVarLengthArray<Vec3, 12>;
void addFan(OverlayMesh& mesh, const ConvexCorners& corners, Rgba colour);
/// Returns what lies inside the box. The rest is added to `outside` as a fault, unless that is null.
ConvexCorners cutAtBox(ConvexCorners corners, const Box3& box, OverlayMesh* outside = nullptr);

/// Fills the polygons, and outlines them unless there are too many to tell apart.
void addPolygons(OverlayMesh& mesh, const plb::Collision& collision, std::span<const u32> polygons, Rgba colour,
                 const Affine& world = Affine::Identity());

} // namespace psy
