#include "core/author/terrain_looks.h"

#include "core/author/terrain/terrain.h"

namespace psy {
namespace {

std::optional<u32> layerNamedBy(const LookTarget& target) {
    return target.fragment < u32{terrainLayerCount} ? target.fragment : std::nullopt;
}

bool setsAnyTexture(const std::function<void(Look&)>& change) {
    const std::vector<u32> unknown{plb::noIndex};
    Look look{{.textures = unknown}};
    change(look);
    return look.material.textures != unknown;
}

} // namespace

Look terrainLook(const Node& terrain, const LookTarget& target) {
    const u32 layer = layerNamedBy(target).value_or(0);
    const Terrain::Layer& own = terrainOf(terrain)->layers[layer];
    return {terrain.mesh()->fragments[layer]->material, validMapping({own.tiling, own.offset})};
}

void editTerrainLooks(Level& level, const LookTarget& target, const std::function<void(Look&)>& change) {
    const u32 first = layerNamedBy(target).value_or(0);
    const u32 end = layerNamedBy(target) || setsAnyTexture(change) ? first + 1 : terrainLayerCount;
    for (u32 layer = first; layer < end; ++layer) {
        const Look was = terrainLook(level[target.mesh], {target.mesh, {}, layer});
        Look look = was;
        change(look);
        if (look.material != was.material) {
            level.edit(target.mesh).mesh()->fragments[layer].edit().material = look.material;
        }
        if (const UvMapping mapping = validMapping(look.mapping); mapping != was.mapping) {
            Terrain terrain = *terrainOf(level[target.mesh]);
            terrain.layers[layer].tiling = mapping.tiling;
            terrain.layers[layer].offset = mapping.offset;
            level.edit(target.mesh).components.set(std::move(terrain));
        }
    }
}

} // namespace psy
