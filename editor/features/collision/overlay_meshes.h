#pragma once

#include "editor/features/collision/collision_state.h"
#include "render/overlay.h"

/// One collision's overlays, in its mesh's space. Each depends only on the collision and its look.
namespace psy {

struct SurfaceLook {
    /// Without one, only what lies outside the cube or the bounds is drawn.
    std::optional<CollisionDisplay::Colouring> colouring;
    CubeForm cube = CubeForm::Corner;
    /// From the mesh's space to the world, for slopes.
    Mat3 linear = Mat3::Identity();
    bool normals = false;
    bool operator==(const SurfaceLook&) const = default;
};

struct SurfaceMeshes {
    Shared<OverlayMesh> inside, outside, normals;
    /// The cube and the bounds.
    Shared<OverlayMesh> boxes;
    /// A bit for each ground material that is in use.
    u32 materials = 0;
};
SurfaceMeshes surfaceMeshes(const plb::Collision& collision, const SurfaceLook& look);

struct CellsLook {
    Conventions conventions;
    int minDepth = 0, maxDepth = 0;
    bool heatMap = false;
    bool operator==(const CellsLook&) const = default;
};

struct CellsMesh {
    Shared<OverlayMesh> mesh;
    /// Of the whole tree.
    int depth = 0;
    bool hasBrokenCells = false;
};
/// In the heat map, a node at the greatest depth stands for the fullest leaf under it.
CellsMesh cellsMesh(const plb::Collision& collision, const CellsLook& look);

/// Fills the polygons, and outlines them unless there are too many to tell apart.
void addPolygons(OverlayMesh& mesh, const plb::Collision& collision, std::span<const u32> polygons, Rgba colour,
                 const Affine& world = Affine::Identity());

} // namespace psy
