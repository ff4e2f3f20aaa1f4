#include "core/lighting/vertex_bake.h"

#include "core/geometry/geometry.h"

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

} // namespace

void bakeVertices(LightMesh mesh, const LightTracer& tracer, BakeQuality quality, std::span<Fragments> baked,
                  const Progress& progress) {
    if (mesh.faces.empty()) {
        return;
    }
    const BakeInputs& inputs = mesh.inputs;
    if (quality == BakeQuality::Final) {
        divideForLight(mesh, tracer, inputs.detail, progress.part(0, 0.35F));
    }
    const std::vector<Radiance> light = lightVertices(mesh, tracer, quality, progress.part(0.35F, 0.95F));

    std::vector<SurfaceShare> shares(baked.size());
    for (u32 face = 0; face < mesh.faces.size(); ++face) {
        shares[mesh.faces[face].surface].faces.push_back(face);
    }
    for (u32 midpoint = 0; midpoint < mesh.midpoints.size(); ++midpoint) {
        shares[mesh.midpoints[midpoint].surface].midpoints.push_back(midpoint);
    }
    std::vector<u32> localIndex(mesh.positions.size());
    const auto pack = [&](std::size_t index) {
        if (mesh.takes(index)) {
            baked[index] =
                litFragments(inputs.surfaces[index], mesh.firstVertices[index], shares[index], mesh, light, localIndex);
        }
    };
    parallelFor(baked.size(), pack, progress.part(0.95F, 1));
}

} // namespace psy
