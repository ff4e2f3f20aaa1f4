#pragma once

#include "core/author/terrain/terrain.h"
#include "core/base/progress.h"

namespace psy {

using TileNumbers = std::vector<std::size_t>;

/// A terrain while its tiles are being drawn, and the one way in which its fragments are made.
class TerrainDraft {
public:
    /// The node's Terrain must add up.
    TerrainDraft(Level& level, NodeId id);

    /// Follow it by drawing the tiles that it changes.
    void setGround(const HeightField& ground);
    TileNumbers allTiles() const;
    /// The tiles above or below any of these boxes in the world.
    TileNumbers tilesAt(std::span<const Box3> places) const;

    void draw(const TileNumbers& tiles, const Progress& progress);
    /// Draws those of them that other cutters reach than when they were last drawn.
    void followCutters(const TileNumbers& tiles, const Progress& progress);
    /// Changes the level only if a tile was drawn.
    void store();

private:
    struct Digger;

    std::vector<Digger> diggersOn(const TileNumbers& tiles) const;
    void drawTiles(const TileNumbers& tiles, bool evenIfCutAlike, const Progress& progress);
    void drawTile(std::size_t tile, std::span<const Digger* const> diggers, const Progress& progress);

    Level& m_level;
    NodeId m_id;
    Terrain m_terrain;
    Fragments m_layers;
    std::vector<Fragments> m_tiles;
    std::atomic<bool> m_hasDrawn = false;
};

} // namespace psy
