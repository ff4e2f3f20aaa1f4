#pragma once

#include "core/mesh/editing/operations.h"

namespace psy {

/// A place on a mesh. Just one of the three names is set.
struct SurfacePoint {
    Vec3 position = Vec3::Zero();
    VertexId vertex = plb::noIndex;
    EdgeName edge = plb::noIndex;
    u32 face = plb::noIndex;
    /// Of the way along the edge.
    float share = 0;
};

/// A straight stretch within one face, or along its border.
struct KnifeStroke {
    u32 face;
    SurfacePoint from, to;
};

/// Throws an Error if a point is off the mesh, or there is no way over its faces from one to the next.
std::vector<KnifeStroke> knifeStrokes(const Topology& topology, const mesh_op::Knife& knife);

/// How near two places in something of this size must be to count as one.
float slackIn(const Box3& bounds);

} // namespace psy
