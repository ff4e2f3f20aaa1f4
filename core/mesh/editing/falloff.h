#pragma once

#include "core/mesh/editing/topology.h"
#include "core/mesh/vertex_moves.h"

namespace psy {

/// How the vertices round the chosen ones take part in a move.
struct Falloff {
    enum class Curve { Smooth, Linear, Sharp, Round };

    /// With 0, none do.
    float radius = 0;
    Curve curve = Curve::Smooth;
    /// Measures along edges, so that what is near but not joined stays put.
    bool connectedOnly = false;
    /// That of the node, so that the radius is in the world's units.
    Vec3 scale = Vec3::Ones();
};

/// The chosen vertices with a weight of 1 and those within the radius of any of them with less, in rising order.
std::vector<WeightedVertex> falloffWeights(const Topology& topology, std::span<const VertexId> chosen,
                                           const Falloff& falloff);

/// For vertices that are not joined to the chosen points, as those of another mesh are not.
std::vector<WeightedVertex> falloffWeightsAround(std::span<const Vec3> vertices, std::span<const Vec3> chosen,
                                                 const Falloff& falloff);

} // namespace psy
