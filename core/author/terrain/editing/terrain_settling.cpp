#include "core/author/cutter.h"
#include "core/author/cutting/cutters.h"
#include "core/author/mesh_source.h"
#include "core/author/terrain/editing/terrain_collision.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/level/settle.h"

/// Keeps terrains true to an edit: to their layers, to the cutters that reach them, and in their collision.
namespace psy {
namespace {

const Terrain* terrainBefore(const Settling& settling, NodeId id) {
    return settling.before.find(id) ? terrainOf(settling.before[id]) : nullptr;
}

/// Those whose fragments are not the very ones that they had before the edit.
TileNumbers tilesDrawnSince(const Settling& settling, NodeId id) {
    const Terrain& terrain = *terrainOf(settling.level[id]);
    const auto now = terrain.fragmentsByTile(*settling.level[id].mesh());
    const Terrain* old = terrainBefore(settling, id);
    const auto was = old ? old->fragmentsByTile(*settling.before[id].mesh()) : decltype(now)();
    TileNumbers tiles;
    for (std::size_t tile = 0; tile < now.size(); ++tile) {
        if (was.size() != now.size() || !std::ranges::equal(was[tile], now[tile])) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

bool isStillTerrain(const Settling& settling, NodeId id) {
    const Node& node = settling.level[id];
    const Terrain* terrain = terrainOf(node);
    const auto* source = node.components.find<MeshSource>();
    if (!terrain || node.components.has<Cutter>() || (source && (source->modified || !source->deformers.empty()))) {
        return false;
    }
    const auto fragments = terrain->fragmentsByTile(*node.mesh());
    return std::ranges::all_of(tilesDrawnSince(settling, id), [&](std::size_t tile) {
        return tileHash(fragments[tile]) == terrain->tiles[tile].drawn;
    });
}

bool hasNewLayers(const Settling& settling, NodeId id) {
    const Terrain* old = terrainBefore(settling, id);
    const Terrain& terrain = *terrainOf(settling.level[id]);
    const auto materialIn = [&](const Level& level, int layer) { return level[id].mesh()->fragments[layer]->material; };
    bool isNew = old && (old->layers != terrain.layers || old->sideLayer != terrain.sideLayer);
    for (int layer = 0; old && layer < terrainLayerCount; ++layer) {
        isNew = isNew || materialIn(settling.before, layer) != materialIn(settling.level, layer);
    }
    return isNew;
}

void settleTerrain(Settling& settling, NodeId id, std::span<const Box3> cutterPlaces) {
    Level& level = settling.level;
    if (!isStillTerrain(settling, id)) {
        level.edit(id).components.remove<Terrain>();
        settling.notes.append(
            Tr::tr("'%1' is now a plain mesh, which the terrain brushes cannot sculpt. Undo makes it a terrain again.")
                .arg(level[id].name()));
        return;
    }
    const bool isPlacedAnew = !terrainBefore(settling, id) ||
                              worldTransform(settling.before, id).matrix() != worldTransform(level, id).matrix();
    const bool looksNew = hasNewLayers(settling, id);
    if (looksNew || isPlacedAnew || !cutterPlaces.empty()) {
        TerrainDraft draft(level, id);
        if (looksNew) {
            draft.draw(draft.allTiles(), settling.progress);
        } else {
            draft.followCutters(isPlacedAnew ? draft.allTiles() : draft.tilesAt(cutterPlaces), settling.progress);
        }
        draft.store();
    }
    if (const TileNumbers drawn = settling.isPreview ? TileNumbers() : tilesDrawnSince(settling, id); !drawn.empty()) {
        followWithCollision(level, id, drawn, settling.progress);
    }
}

void settleTerrains(Settling& settling) {
    const Level& level = settling.level;
    const std::vector<Box3> cutterPlaces = changedCutterPlaces(settling.before, level);
    NodeIds tops = level.changedSince(settling.before);
    std::erase_if(tops, [&](NodeId id) { return !level.find(id) || !level[id].mesh(); });
    NodeIds terrains = cutterPlaces.empty() ? nodesUnder(level, tops) : nodesOfKind(level, NodeKind::Mesh);
    std::erase_if(terrains, [&](NodeId id) { return !level[id].components.has<Terrain>(); });
    for (const NodeId id : terrains) {
        settleTerrain(settling, id, cutterPlaces);
    }
}

const bool registeredTerrains = registerDerivation(settleTerrains) && registerSelfCutting(componentType<Terrain>());

} // namespace
} // namespace psy
