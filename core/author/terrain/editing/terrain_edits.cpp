#include "core/author/terrain/editing/terrain_edits.h"

#include "core/author/place_edits.h"
#include "core/author/terrain/editing/terrain_draft.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"

namespace psy {

HeightField flatGround(const Vec2& size) {
    constexpr float usualSpacing = unitsPerMetre / 2, mostUsualCells = 128, leastUsualCells = 16;
    const float spacing = std::clamp(usualSpacing, size.maxCoeff() / mostUsualCells, size.maxCoeff() / leastUsualCells);
    return HeightField(((size / std::max(spacing, 1.0F)).array().round() + 1).cast<int>(), size);
}

NodeId addTerrain(Level& level, NodeId beside, const Vec3& position, const HeightField& ground,
                  const LayerMaterials& materials, const Progress& progress) {
    plb::MeshBody mesh;
    mesh.name = freeName(level, "terrain");
    for (const plb::Material& material : materials) {
        mesh.fragments.emplace_back(plb::Fragment{.material = material});
    }
    const NodeId id = addNode(level, domainOf(level, beside), mesh, Affine(Eigen::Translation3f(position)));
    level.edit(id).components.set(Terrain{.ground = ground, .tiles = std::vector<Terrain::Tile>(ground.tileCount())});
    TerrainDraft draft(level, id);
    draft.draw(draft.allTiles(), progress);
    draft.store();
    return id;
}

const Terrain& terrainIn(const Level& level, NodeId id) {
    const Terrain* terrain = level.find(id) ? terrainOf(level[id]) : nullptr;
    return terrain ? *terrain : throw Error(Tr::tr("That object is no longer a terrain."));
}

void setGround(Level& level, NodeId id, const HeightField& ground, const Progress& progress) {
    if (const TileNumbers changed = ground.tilesChangedFrom(terrainIn(level, id).ground); !changed.empty()) {
        TerrainDraft draft(level, id);
        draft.setGround(ground);
        draft.draw(changed, progress);
        draft.store();
    }
}

} // namespace psy
