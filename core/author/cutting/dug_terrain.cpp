#include "core/author/cutting/dug_terrain.h"

#include "core/author/cutting/cutters.h"
#include "core/author/terrain/terrain.h"
#include "core/mesh/terrain/tile_geometry.h"

namespace psy {
namespace {

bool digsInto(const Terrain& terrain, const PlacedCutter& cutter) {
    const HeightField& field = terrain.ground;
    for (std::size_t tile = 0; tile < field.tileCount(); ++tile) {
        if (terrain.tiles[tile].sides == 0 || !columnOfTile(field, tile).intersects(cutter.bounds)) {
            continue;
        }
        const auto cut = cutTile(field, tile, std::span(&cutter.mesh, 1));
        if (cut && std::ranges::any_of(cut->sides[0], &Geometry::triangleCount)) {
            return true;
        }
    }
    return false;
}

} // namespace

bool isDugTerrain(const Node& mesh) {
    const Terrain* terrain = terrainOf(mesh);
    return terrain && std::ranges::any_of(terrain->tiles, &Terrain::Tile::sides);
}

NodeIds diggersOf(const Level& level, NodeId mesh) {
    NodeIds diggers;
    if (isDugTerrain(level[mesh])) {
        for (const PlacedCutter& cutter : cuttersOn(level, mesh, level[mesh].extent)) {
            if (digsInto(*terrainOf(level[mesh]), cutter)) {
                diggers.push_back(cutter.id);
            }
        }
    }
    return diggers;
}

} // namespace psy
