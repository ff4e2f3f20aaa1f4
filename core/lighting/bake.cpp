#include "core/lighting/bake.h"

#include "core/geometry/fragments.h"
#include "core/lighting/game_lights.h"
#include "core/lighting/lightmap_bake.h"
#include "core/lighting/lightmap_form.h"
#include "core/lighting/vertex_bake.h"

#include <cmath>

namespace psy {
namespace {

QHash<NodeId, LightBake::Mesh> litMeshes(const Level& level, const BakeInputs& inputs,
                                         std::span<const Fragments> baked) {
    std::map<NodeId, std::map<u32, const Fragments*>> replacements;
    for (std::size_t index = 0; index < baked.size(); ++index) {
        if (const BakeInputs::Surface& surface = inputs.surfaces[index]; surface.receives()) {
            replacements[surface.mesh][surface.fragmentIndex] = &baked[index];
        }
    }
    QHash<NodeId, LightBake::Mesh> meshes;
    for (const auto& [id, lit] : replacements) {
        Fragments drawn;
        const Fragments& own = level[id].mesh()->fragments;
        for (u32 index = 0; index < own.size(); ++index) {
            if (lit.contains(index)) {
                drawn.insert(drawn.end(), lit.at(index)->begin(), lit.at(index)->end());
            } else {
                drawn.push_back(own[index]);
            }
        }
        meshes.insert(id, {own, std::move(drawn)});
    }
    return meshes;
}

LightBake bakeInputs(const Level& level, const BakeInputs& inputs, BakeQuality quality, const Progress& progress) {
    const LightmapLayout layout = unwrapLevel(level, inputs, progress.part(0, 0.05F));
    StoredLightmaps stored(level, inputs, layout, progress.silent());
    LightMesh mesh(inputs, layout);
    std::vector<FloorLight> floors;
    const auto lightTheRest = [&](const LightTracer& tracer, const Progress& part) {
        bakeVertices(std::move(mesh), tracer, quality, stored.fragments, part);
        if (quality == BakeQuality::Final) {
            floors = lightOverFloors(LightProbe(tracer), part.silent());
        }
    };
    if (!layout.sheets.empty()) {
        const float share = mesh.faces.size() < 5000 ? 0.9F : 0.6F;
        const LightmapBake lightmaps(inputs, layout, quality, progress.part(0.05F, share));
        for (u32 sheet = 0; sheet < layout.sheets.size(); ++sheet) {
            stored.setSheet(layout, sheet, lightmaps.sheet(sheet, progress.silent()));
        }
        lightTheRest(lightmaps.tracer(), progress.part(share, 1));
    } else if (!mesh.faces.empty()) {
        lightTheRest(LightTracer(inputs, progress.part(0.05F, 0.15F)), progress.part(0.15F, 1));
    }
    return {litMeshes(level, inputs, stored.fragments), stored.textures, stored.firstSheet, std::move(floors),
            layout.notes};
}

/// In square metres.
double litArea(const BakeInputs& inputs) {
    double area = 0;
    for (const BakeInputs::Surface& surface : inputs.surfaces) {
        const auto place = [&](u32 vertex) {
            return Vec3(surface.world * surface.fragment->vertices[vertex].position);
        };
        forEachTriangle(*surface.fragment, [&](u32 a, u32 b, u32 c) {
            const float doubleArea = surface.receives() ? frontNormal({place(a), place(b), place(c)}).norm() : 0;
            area += std::isfinite(doubleArea) ? doubleArea / 2 : 0;
        });
    }
    return area / unitsPerMetre / unitsPerMetre;
}

} // namespace

const Fragments& LightBake::fragmentsOf(const Node& mesh) const {
    const Fragments& own = mesh.mesh()->fragments;
    const auto found = meshes.constFind(mesh.id);
    return found != meshes.cend() && found->source == own ? found->lit : own;
}

bool LightBake::isOf(const Level& level) const {
    // The stamp leaves out what the light does not depend on, which the lit fragments have all the same.
    for (const auto& [id, mesh] : meshes.asKeyValueRange()) {
        if (!level.find(id) || !level[id].mesh() || level[id].mesh()->fragments != mesh.source) {
            return false;
        }
    }
    return stamp == BakeInputs(level).stamp();
}

bool LightBake::hasSheetFor(const plb::Fragment& lit) const {
    return lit.material.has(plb::material_flag::lightmap) && lit.material.lightmap >= firstAdded &&
           lit.material.lightmap < textures->size();
}

LightBake bakeLight(const Level& level, const Progress& progress) {
    const BakeInputs inputs(level);
    LightBake bake = bakeInputs(level, inputs, BakeQuality::Final, progress);
    bake.stamp = inputs.stamp();
    return bake;
}

LightBake draftLight(const Level& level, const Progress& progress) {
    constexpr double texels = 150'000;
    const BakeInputs inputs(level);
    Level coarse = level;
    auto lighting = level.components.get<Lighting>();
    lighting.texelsPerMetre =
        std::min(lighting.texelsPerMetre / 2, static_cast<float>(std::sqrt(texels / (litArea(inputs) + 1))));
    coarse.components.set(lighting);
    LightBake draft = bakeInputs(coarse, inputs, BakeQuality::Draft, progress);
    draft.notes.clear();
    return draft;
}

void applyBake(Level& level, const LightBake& bake) {
    addGameLights(level, bake.floors);
    for (const auto& [id, mesh] : bake.meshes.asKeyValueRange()) {
        level.edit(id).mesh()->fragments = mesh.lit;
    }
    // The level's own may have been saved or renamed since.
    for (const LevelTexture& texture : std::span(*bake.textures).subspan(bake.firstAdded)) {
        level.textures.edit().push_back(texture);
    }
    auto lighting = level.components.get<Lighting>();
    lighting.enabled = false;
    level.components.set(lighting);
}

void applyBakedLight(Level& level, const Progress& progress) {
    if (level.components.get<Lighting>().enabled) {
        applyBake(level, bakeLight(level, progress));
    }
}

} // namespace psy
