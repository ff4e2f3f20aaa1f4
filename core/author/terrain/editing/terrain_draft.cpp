#include "core/author/terrain/editing/terrain_draft.h"

#include "core/author/cutter.h"
#include "core/author/cutting/cutters.h"
#include "core/author/mesh_source.h"
#include "core/author/uv_mapping.h"
#include "core/base/hash.h"
#include "core/level/queries.h"
#include "core/mesh/poly_mesh_bytes.h"
#include "core/mesh/terrain/tile_geometry.h"
#include "core/octree/coverage.h"

#include <numeric>

namespace psy {

struct GroundLook {
    plb::Material material;
    UvMapping mapping;
};

namespace {

/// Assumed: with these the game fades a fragment by its vertices' alpha, and draws it over the same triangles of an
/// earlier fragment with no flicker.
constexpr u32 blendedLayerFlags =
    plb::material_flag::alpha | plb::material_flag::vertexAlpha | plb::material_flag::decal;

/// Returns how many fragments it has added. The geometry's first UV set is without the mapping.
u16 packInto(Fragments& fragments, Geometry geometry, GroundLook look) {
    if (geometry.indices.empty()) {
        return 0;
    }
    geometry.colours.resize(geometry.positions.size(), neutralColour);
    geometry.uvSets.resize(1, std::vector<Vec2>(geometry.positions.size(), Vec2::Zero()));
    for (Vec2& uv : geometry.uvSets[0]) {
        uv = look.mapping.applied(uv);
    }
    look.material.flags |= plb::material_flag::vertexColours;
    const Fragments packed = packFragments(geometry, look.material);
    fragments.insert(fragments.end(), packed.begin(), packed.end());
    return static_cast<u16>(packed.size());
}

Geometry withUvsFromAbove(Geometry geometry) {
    const TextureFrame frame = worldFrame(Vec3::UnitY());
    std::vector<Vec2>& uvs = geometry.uvSets.emplace_back(geometry.positions.size());
    std::ranges::transform(geometry.positions, uvs.begin(), [&](const Vec3& position) { return frame.uvAt(position); });
    return geometry;
}

/// One for each slot, or none for a cutter that has no look of its own.
std::vector<GroundLook> ownLooksOf(const Node& cutter) {
    const MeshSource* source = cutter.components.get<Cutter>().hasOwnLook ? currentSource(cutter) : nullptr;
    std::vector<GroundLook> looks;
    for (const u32 first : source ? source->firstFragments() : std::vector<u32>()) {
        looks.push_back({cutter.mesh()->fragments[first]->material, uvMappings(cutter)[first]});
    }
    return looks;
}

quint64 diggerHash(const PolyMesh& mesh, std::span<const GroundLook> looks) {
    Hash hash;
    hash.add(writePolyMesh(mesh));
    for (const auto& [material, mapping] : looks) {
        hash.add(std::array{material.flags}).add(material.colour).add(material.textures).add(material.uvScrollVelocity);
        hash.add(mapping.tiling).add(mapping.offset);
    }
    return hash.value();
}

} // namespace

struct TerrainDraft::Digger {
    PlacedCutter cutter;
    std::vector<GroundLook> looks;
    quint64 hash;
};

TerrainDraft::TerrainDraft(Level& level, NodeId id)
    : m_level(level), m_id(id), m_terrain(*level[id].components.find<Terrain>()) {
    const plb::MeshBody& mesh = *level[id].mesh();
    m_layers.assign(mesh.fragments.begin(), mesh.fragments.begin() + terrainLayerCount);
    for (const auto& own : m_terrain.fragmentsByTile(mesh)) {
        m_tiles.emplace_back(own.begin(), own.end());
    }
}

void TerrainDraft::setGround(const HeightField& ground) {
    m_terrain.ground = ground;
    m_terrain.tiles.resize(ground.tileCount());
    m_tiles.resize(ground.tileCount());
}

TileNumbers TerrainDraft::allTiles() const {
    TileNumbers tiles(m_tiles.size());
    std::iota(tiles.begin(), tiles.end(), 0);
    return tiles;
}

TileNumbers TerrainDraft::tilesAt(std::span<const Box3> places) const {
    const Affine toLocal = worldTransform(m_level, m_id).inverse();
    std::vector<Box3> boxes;
    boxes.reserve(places.size());
    for (const Box3& place : places) {
        boxes.push_back(grownBox(transformedBox(toLocal, place), 1));
    }
    TileNumbers tiles = allTiles();
    std::erase_if(tiles, [&](std::size_t tile) {
        const Box3 column = columnOfTile(m_terrain.ground, tile);
        return std::ranges::none_of(boxes, [&](const Box3& box) { return box.intersects(column); });
    });
    return tiles;
}

std::vector<TerrainDraft::Digger> TerrainDraft::diggersOn(const TileNumbers& tiles) const {
    Box3 within;
    for (const std::size_t tile : tiles) {
        within.extend(columnOfTile(m_terrain.ground, tile));
    }
    std::vector<Digger> diggers;
    for (PlacedCutter& cutter : cuttersOn(m_level, m_id, within)) {
        std::vector<GroundLook> looks = ownLooksOf(m_level[cutter.id]);
        const quint64 hash = diggerHash(cutter.mesh, looks);
        diggers.push_back({std::move(cutter), std::move(looks), hash});
    }
    return diggers;
}

void TerrainDraft::draw(const TileNumbers& tiles, const Progress& progress) {
    drawTiles(tiles, true, progress);
}

void TerrainDraft::followCutters(const TileNumbers& tiles, const Progress& progress) {
    drawTiles(tiles, false, progress);
}

void TerrainDraft::drawTiles(const TileNumbers& tiles, bool evenIfCutAlike, const Progress& progress) {
    if (tiles.empty()) {
        return;
    }
    const std::vector<Digger> all = diggersOn(tiles);
    const auto drawOne = [&](std::size_t index) {
        const std::size_t tile = tiles[index];
        Box3 solid = columnOfTile(m_terrain.ground, tile);
        const auto reaches = [&](const Digger& digger) { return digger.cutter.bounds.intersects(solid); };
        if (std::ranges::any_of(all, reaches)) {
            solid.max().y() = m_terrain.ground.heightRange(m_terrain.ground.pointsOfTile(tile))[1];
        }
        std::vector<const Digger*> reaching;
        Hash hash;
        for (const Digger& digger : all) {
            if (reaches(digger)) {
                reaching.push_back(&digger);
                hash.add(std::array{digger.hash});
            }
        }
        const auto cutters = static_cast<u32>(hash.value());
        if (std::exchange(m_terrain.tiles[tile].cutters, cutters) != cutters || evenIfCutAlike) {
            drawTile(tile, reaching, progress.silent());
        }
    };
    parallelFor(tiles.size(), drawOne, progress);
}

void TerrainDraft::drawTile(std::size_t tile, std::span<const Digger* const> diggers, const Progress& progress) {
    const auto lookOf = [&](std::size_t layer) {
        return GroundLook{m_layers[layer]->material,
                          validMapping({m_terrain.layers[layer].tiling, m_terrain.layers[layer].offset})};
    };
    std::vector<PolyMesh> cutters(diggers.size());
    std::ranges::transform(diggers, cutters.begin(), [](const Digger* digger) { return digger->cutter.mesh; });
    const auto cut = cutters.empty() ? std::nullopt : cutTile(m_terrain.ground, tile, cutters, progress);
    LayeredGround ground(cut ? cut->ground : tileGround(m_terrain.ground, tile));

    Fragments fragments;
    Terrain::Tile& made = m_terrain.tiles[tile];
    made.grounds = made.sides = made.blends = 0;
    for (int layer = 0; layer < terrainLayerCount; ++layer) {
        made.grounds += packInto(fragments, withUvsFromAbove(std::move(ground.opaque[layer])), lookOf(layer));
    }
    Geometry lined;
    for (std::size_t index = 0; cut && index < diggers.size(); ++index) {
        for (std::size_t slot = 0; slot < cut->sides[index].size(); ++slot) {
            const Geometry& side = cut->sides[index][slot];
            if (slot < diggers[index]->looks.size()) {
                made.sides += packInto(fragments, side, diggers[index]->looks[slot]);
            } else if (!side.indices.empty()) {
                append(lined, side);
            }
        }
    }
    made.sides += packInto(fragments, std::move(lined), lookOf(m_terrain.sideLayer));
    for (int layer = 1; layer < terrainLayerCount; ++layer) {
        GroundLook look = lookOf(layer);
        look.material.flags |= blendedLayerFlags;
        made.blends += packInto(fragments, withUvsFromAbove(std::move(ground.blends[layer])), look);
    }
    made.drawn = tileHash(fragments);
    m_tiles[tile] = std::move(fragments);
    m_hasDrawn = true;
}

void TerrainDraft::store() {
    if (!m_hasDrawn) {
        return;
    }
    Fragments fragments = m_layers;
    for (const Fragments& own : m_tiles) {
        fragments.insert(fragments.end(), own.begin(), own.end());
    }
    Node& node = m_level.edit(m_id);
    node.mesh()->fragments = std::move(fragments);
    node.components.set(m_terrain);
    node.components.remove<MeshSource>();
}

} // namespace psy
