#include "core/author/terrain/editing/terrain_collision.h"

#include "core/base/hash.h"
#include "core/level/collision_edits.h"
#include "core/octree/coverage.h"
#include "core/octree/surface.h"

#include <numeric>

namespace psy {
namespace {

using TilePieces = std::vector<Shared<plb::Collision>>;

CollisionSoup tileSoup(const Terrain& terrain, std::size_t tile, std::span<const Shared<plb::Fragment>> fragments) {
    const auto surfaceOf = [&](std::size_t layer) { return withGroundMaterial(0, terrain.layers[layer].ground); };
    CollisionSoup soup;
    for (const auto& fragment : fragments.first(terrain.tiles[tile].grounds)) {
        soup.add(*fragment);
    }
    for (CollisionSoup::Face& face : soup.faces) {
        const auto [a, b, c] = soup.triangle(face);
        face.surface = surfaceOf(terrain.ground.groundAt((a + b + c) / 3).mainLayer());
    }
    for (const auto& fragment : fragments.subspan(terrain.tiles[tile].grounds, terrain.tiles[tile].sides)) {
        soup.add(*fragment, surfaceOf(terrain.sideLayer));
    }
    return soup;
}

/// Whatever their order, which painting changes. It is 0 only if there are none.
u32 trianglesHash(const CollisionSoup& soup) {
    quint64 sum = 0;
    for (const CollisionSoup::Face& face : soup.faces) {
        sum += Hash().add(soup.triangle(face)).value() * (2 * groundMaterialOf(face.surface) + 1);
    }
    return soup.faces.empty() ? 0 : static_cast<u32>(sum >> 32) | 1;
}

/// Nothing if it does not lie in just one.
std::optional<std::size_t> tileOfPiece(const HeightField& field, const plb::Collision& piece) {
    const auto corners = piece.polygons.empty() ? std::nullopt : usableTriangle(piece, 0);
    if (!corners) {
        return {};
    }
    const auto& [a, b, c] = *corners;
    const std::size_t tile = field.tileAt((a + b + c) / 3);
    const Eigen::AlignedBox2f own(field.pointsOfTile(tile).min().cast<float>().array() - 0.1F,
                                  field.pointsOfTile(tile).max().cast<float>().array() + 0.1F);
    return own.contains(field.gridPlaceOf(piece.bounds.min())) && own.contains(field.gridPlaceOf(piece.bounds.max()))
               ? std::optional(tile)
               : std::nullopt;
}

/// The mesh and its parts, as far as they have collision.
NodeIds collisionHolders(const Level& level, NodeId id) {
    NodeIds holders = *level[id].children;
    std::erase_if(holders, [&](NodeId child) { return !isCollisionPart(level[child]); });
    if (level[id].collision()) {
        holders.insert(holders.begin(), id);
    }
    return holders;
}

/// Nothing unless the collision is still divided as the tiles are.
std::optional<std::vector<TilePieces>> piecesByTile(const Level& level, const NodeIds& holders,
                                                    const Terrain& terrain) {
    std::vector<TilePieces> byTile(terrain.tiles.size());
    for (const NodeId holder : holders) {
        const auto tile = tileOfPiece(terrain.ground, *level[holder].collision());
        if (!tile) {
            return {};
        }
        byTile[*tile].push_back(*level[holder].mesh()->collision);
    }
    return byTile;
}

/// Keeps the parts if it can, so that only those which change are edited.
void handOutPieces(Level& level, NodeId id, const NodeIds& holders, const TilePieces& pieces) {
    if (holders.size() != pieces.size()) {
        attachCollision(level, id, pieces);
        return;
    }
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (level[holders[index]].collision() != pieces[index].identity()) {
            level.edit(holders[index]).mesh()->collision = pieces[index];
        }
    }
}

} // namespace

void followWithCollision(Level& level, NodeId id, const TileNumbers& drawn, const Progress& progress) {
    Terrain terrain = *terrainOf(level[id]);
    const NodeIds holders = collisionHolders(level, id);
    if (holders.empty() && std::ranges::any_of(terrain.tiles, &Terrain::Tile::collision)) {
        return;
    }
    const auto known = piecesByTile(level, holders, terrain);
    std::vector<TilePieces> byTile = known.value_or(std::vector<TilePieces>(terrain.tiles.size()));
    TileNumbers tiles = drawn;
    if (!known) {
        tiles.resize(byTile.size());
        std::iota(tiles.begin(), tiles.end(), 0);
    }
    const auto fragments = terrain.fragmentsByTile(*level[id].mesh());
    const auto settings = level[id].components.get<OctreeSettings>();
    const auto build = [&](std::size_t index) {
        const std::size_t tile = tiles[index];
        CollisionSoup soup = tileSoup(terrain, tile, fragments[tile]);
        const u32 hash = trianglesHash(soup);
        if (std::exchange(terrain.tiles[tile].collision, hash) != hash || byTile[tile].empty() || hash == 0) {
            byTile[tile] = buildCollisions(std::move(soup), level.conventions, settings, progress.silent());
        }
    };
    parallelFor(tiles.size(), build, progress);

    TilePieces pieces;
    for (const TilePieces& own : byTile) {
        pieces.insert(pieces.end(), own.begin(), own.end());
    }
    handOutPieces(level, id, holders, pieces);
    if (terrain != *terrainOf(level[id])) {
        level.edit(id).components.set(std::move(terrain));
    }
}

} // namespace psy
