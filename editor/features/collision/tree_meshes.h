#pragma once

#include "core/mod/game_collision.h"
#include "core/octree/octree_view.h"
#include "editor/features/collision/view_detail.h"
#include "render/overlay.h"

/// The picture of one tree, in its mesh's space. A cell is shown as a tile: the parts of its polygons that lie in it.
namespace psy {

struct TreeLook {
    /// Which cells also get their edges.
    enum class Boxes { Large, All, OnlyWithTiles };

    Conventions conventions;
    int minDepth = 0, maxDepth = OctreeView::maxDepth;
    /// Colours by the size of the leaf, and not its depth.
    bool heatMap = false;
    /// In place of tiles.
    bool solidBoxes = false;
    Boxes boxes = Boxes::Large;
    /// Polygons that are too small to see give way to a few planes in each cell.
    bool mergesSmallPolygons = false;
    /// Only the polygons of these meshes, in rising order, and the cells that list them. Empty for all.
    NodeIds onlyMeshes;

    bool operator==(const TreeLook&) const = default;
};

struct TreeMeshes {
    /// The tiles, for an OverlayItem::Tiling, or the solid boxes.
    Shared<OverlayMesh> surfaces;
    Shared<OverlayMesh> edges, brokenCells;
    /// Whether a node stands for cells that are too small to see.
    bool isCoarsened = false;
    bool hasMergedPolygons = false;
    /// Seeing the tree larger than this shows no more of it.
    float mostPixelsPerUnit = 0;
};

/// `origin` is needed for `onlyMeshes`.
TreeMeshes treeMeshes(const plb::Collision& collision, const TreeOrigin& origin, const TreeLook& look,
                      const ViewDetail& detail);

} // namespace psy
