#pragma once

#include "core/base/progress.h"
#include "core/octree/conventions.h"

namespace psy {

/// How a mesh's tree is built. A component of the mesh, which rebuilds honour.
struct OctreeSettings {
    static constexpr const char* key = "octree";

    /// A cell with more polygons than this is divided, while that helps.
    int leafSize = 18;
    int maxDepth = 14;
    bool singleCell = false;
    /// A chosen cube, if the edge is not 0. It is used even where it leaves polygons outside.
    Vec3 cubeCorner = Vec3::Zero();
    float cubeEdge = 0;

    void fields(auto&& field) {
        field("leafSize", leafSize);
        field("maxDepth", maxDepth);
        field("singleCell", singleCell);
        field("cubeCorner", cubeCorner);
        field("cubeEdge", cubeEdge);
    }
    bool operator==(const OctreeSettings&) const = default;
};

/// A cube just larger than `bounds`, whose stored length is a multiple of 8.
Cube fittedCube(const Box3& bounds, CubeForm form);

/// The tree for a collision's polygons, or nothing if no tree within the format's limits can hold them.
/// Polygons with bad indices or corners that are not finite are left out of it.
std::optional<plb::Octree> buildOctree(const plb::Collision& collision, const Conventions& conventions,
                                       const OctreeSettings& settings = {}, const Progress& progress = {});

} // namespace psy
