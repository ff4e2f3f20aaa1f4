#pragma once

#include "core/base/progress.h"
#include "core/lighting/unwrap/lightmap_layout.h"

namespace psy {

/// What the charts of a level may take, borders included. Past it, the density is lowered.
inline constexpr double mostLightmapTexels = 8 << 20;
/// What their sheets may take.
inline constexpr double mostSheetTexels = 12 << 20;

/// The fragments of a mesh that are drawn together, whose charts run from one into another.
struct MeshToUnwrap {
    struct Part {
        /// Its place in the layout's surfaces.
        u32 surface;
        /// With one texture at most, and finite positions and UVs.
        Shared<plb::Fragment> fragment;
    };

    QString name;
    std::vector<Part> parts;
    Mat3 toWorld;
    float texelsPerUnit;
    /// Otherwise it gets no lightmap if it is a heap of tiny pieces, as leaves are.
    bool insists = false;
};

/// On all cores, with the same result on any number of them.
LightmapLayout unwrapMeshes(std::span<const MeshToUnwrap> meshes, std::size_t surfaceCount,
                            const Progress& progress = {});

} // namespace psy
