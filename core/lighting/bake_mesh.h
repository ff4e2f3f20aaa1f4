#pragma once

#include "core/lighting/bake_tracer.h"

namespace psy {

/// Every surface that takes vertex light, as one mesh in the world, so that an edge divides alike on both its sides.
struct LightMesh {
    struct Face {
        std::array<u32, 3> vertices;
        /// An index into BakeInputs::surfaces.
        u32 surface;
        /// Whether its vertices are known to show its light well enough.
        bool fine = false;
    };

    /// Both must outlive this.
    LightMesh(const BakeInputs& from, const LightmapLayout& laidOut);

    bool takes(std::size_t surface) const {
        return inputs.surfaces[surface].receives() && !layout.surfaces[surface].isLightmapped();
    }
    Triangle triangle(const Face& face) const {
        return {positions[face.vertices[0]], positions[face.vertices[1]], positions[face.vertices[2]]};
    }

    /// Where a face may be, as motions from where it stands.
    std::span<const Affine> placesOf(const Face& face) const { return inputs.ways[wayOf(face)]; }
    u32 wayOf(const Face& face) const { return inputs.surfaces[face.surface].way; }

    const BakeInputs& inputs;
    const LightmapLayout& layout;
    /// Each surface's own vertices in their order, then those that dividing added.
    std::vector<Vec3> positions, normals;
    /// For each surface, where its own vertices start.
    std::vector<u32> firstVertices;
    struct Midpoint {
        u32 a, b, surface;
    };
    /// For each added vertex, the edge that it halves.
    std::vector<Midpoint> midpoints;
    /// Clockwise in the world, so reversed where a surface is mirrored.
    std::vector<Face> faces;
};

/// Divides faces where their light varies more than their corners can show, without cracks.
void divideForLight(LightMesh& mesh, const LightTracer& tracer, float detail, const Progress& progress);

/// The light at each vertex: the mean over the surface around it, which keeps shadow edges smooth. For a mover it is
/// also the mean over the places on its way at which that vertex can be seen.
std::vector<Radiance> lightVertices(const LightMesh& mesh, const LightTracer& tracer, BakeQuality quality,
                                    const Progress& progress);

} // namespace psy
