#pragma once

#include "core/mesh/editing/mesh_selection.h"

/// The borders of holes and of patches of faces.
namespace psy {

/// The chosen edges that have just one face.
std::vector<u32> openSidesOf(const Topology& topology, const MeshSelection& selection);

/// Sides, each of which starts where the one before ends.
struct SideChain {
    std::vector<u32> sides;
    bool isClosed = false;
};
/// Nothing if they branch.
std::optional<std::vector<SideChain>> chainsOf(const Topology& topology, std::span<const u32> sides);

/// The groups of faces that these edges join, leaving out faces that they join to none.
std::vector<FaceIndices> patchesAcross(const Topology& topology, std::span<const EdgeName> edges);
/// The edges that have one of the faces on either side.
std::vector<EdgeName> innerEdgesOf(const Topology& topology, const FaceIndices& faces);
/// The other sides of the faces, if they form one loop that does not touch itself.
std::optional<SideChain> onlyRimOf(const Topology& topology, const FaceIndices& faces);

} // namespace psy
