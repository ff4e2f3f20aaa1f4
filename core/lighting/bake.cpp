#include "core/lighting/bake.h"

#include "core/geometry/geometry.h"
#include "core/lighting/bake_mesh.h"

namespace psy {
namespace {

/// Where the faces and added vertices of one surface are in the LightMesh.
struct SurfaceShare {
    std::vector<u32> faces, midpoints;
};

/// `localIndex` has room for every vertex of the mesh, and this fills in the surface's own.
Fragments litFragments(const BakeInputs::Surface& surface, u32 firstVertex, const SurfaceShare& share,
                       const LightMesh& mesh, std::span<const Radiance> light, std::span<u32> localIndex) {
    Geometry geometry = unpackFragment(*surface.fragment);
    geometry.colours.resize(geometry.positions.size(), neutralColour);
    std::vector<u32> vertices;
    const auto number = [&](std::size_t vertex) {
        localIndex[vertex] = static_cast<u32>(vertices.size());
        vertices.push_back(static_cast<u32>(vertex));
    };
    for (std::size_t vertex = 0; vertex < geometry.positions.size(); ++vertex) {
        number(firstVertex + vertex);
    }
    for (const u32 midpoint : share.midpoints) {
        appendBetween(geometry, localIndex[mesh.midpoints[midpoint].a], localIndex[mesh.midpoints[midpoint].b], 0.5F);
        number(mesh.positions.size() - mesh.midpoints.size() + midpoint);
    }
    const int swap = surface.world.linear().determinant() < 0 ? 1 : 0;
    geometry.indices.clear();
    for (const u32 face : share.faces) {
        for (const int corner : {0, 1 + swap, 2 - swap}) {
            geometry.indices.push_back(localIndex[mesh.faces[face].vertices[corner]]);
        }
    }

    const bool replaces = surface.bake == MeshLighting::Bake::ReplaceColours;
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        plb::Bgra& colour = geometry.colours[vertex];
        const plb::Bgra neutral{neutralColour.b, neutralColour.g, neutralColour.r, colour.a};
        colour = litColour(light[vertices[vertex]], replaces ? neutral : colour);
    }
    plb::Material material = surface.fragment->material;
    material.flags |= plb::material_flag::vertexColours;
    if (replaces) {
        material.flags &= ~plb::material_flag::lightmap;
        material.lightmap = material.secondLightmap = plb::noIndex;
    }
    return repackLike(geometry, *surface.fragment, material);
}

std::vector<Fragments> bakeSurfaces(const BakeInputs& inputs, const Progress& progress) {
    std::vector<Fragments> baked(inputs.surfaces.size());
    LightMesh mesh(inputs);
    if (mesh.faces.empty()) {
        return baked;
    }
    const LightTracer tracer(inputs, progress.part(0, 0.1F));
    divideForLight(mesh, tracer, inputs.detail, progress.part(0.1F, 0.4F));
    const std::vector<Radiance> light = lightVertices(mesh, tracer, inputs.detail, progress.part(0.4F, 0.97F));

    std::vector<SurfaceShare> shares(baked.size());
    for (u32 face = 0; face < mesh.faces.size(); ++face) {
        shares[mesh.faces[face].surface].faces.push_back(face);
    }
    for (u32 midpoint = 0; midpoint < mesh.midpoints.size(); ++midpoint) {
        shares[mesh.midpoints[midpoint].surface].midpoints.push_back(midpoint);
    }
    std::vector<u32> localIndex(mesh.positions.size());
    const auto pack = [&](std::size_t index) {
        if (inputs.surfaces[index].receives()) {
            baked[index] =
                litFragments(inputs.surfaces[index], mesh.firstVertices[index], shares[index], mesh, light, localIndex);
        }
    };
    parallelFor(baked.size(), pack, progress.part(0.97F, 1));
    return baked;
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

LightBake bakeLight(const Level& level, const Progress& progress) {
    const BakeInputs inputs(level);
    const std::vector<Fragments> baked = bakeSurfaces(inputs, progress);
    std::map<NodeId, std::map<u32, const Fragments*>> replacements;
    for (std::size_t index = 0; index < baked.size(); ++index) {
        if (const BakeInputs::Surface& surface = inputs.surfaces[index]; surface.receives()) {
            replacements[surface.mesh][surface.fragmentIndex] = &baked[index];
        }
    }
    LightBake bake{.stamp = inputs.stamp()};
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
        bake.meshes.insert(id, {own, std::move(drawn)});
    }
    return bake;
}

void applyBake(Level& level, const LightBake& bake) {
    for (const auto& [id, mesh] : bake.meshes.asKeyValueRange()) {
        level.edit(id).mesh()->fragments = mesh.lit;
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
