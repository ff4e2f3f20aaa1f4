#pragma once

#include "core/mesh/cutting/cutting.h"
#include "core/mesh/terrain/height_field.h"

/// The triangles of a height field's tiles.
namespace psy {

struct TileGround {
    /// With normals and colours, and no UVs.
    Geometry geometry;
    /// For each vertex, as in a GroundPoint.
    std::vector<std::array<u8, terrainLayerCount - 1>> covers;
};

TileGround tileGround(const HeightField& field, std::size_t tile);

/// Each triangle is drawn opaque in the highest layer that covers all of it. Only where a higher one fades in is it
/// drawn again, with that layer's cover as the alpha of its vertices.
struct LayeredGround {
    explicit LayeredGround(const TileGround& ground);

    /// By layer. The lowest has no blend.
    std::array<Geometry, terrainLayerCount> opaque, blends;
};

/// How far from a seam between tiles a cutter's corners are kept. That may move one by twice as much.
inline constexpr float seamClearance = 0.25F;

/// From far below a tile to far above, and as wide as a cutter that may come to reach it.
Box3 columnOfTile(const HeightField& field, std::size_t tile);

struct CutTile {
    TileGround ground;
    /// For each cutter, for each of its slots.
    std::vector<std::vector<Geometry>> sides;
};

/// Takes closed meshes out of a tile, as out of solid ground of any depth. Nothing if they take nothing away.
std::optional<CutTile> cutTile(const HeightField& field, std::size_t tile, std::span<const PolyMesh> cutters,
                               const Progress& progress = {});

} // namespace psy
