#pragma once

#include "core/author/cutter.h"

#include <QSet>

/// Which cutters may act on a mesh, told from boxes and settings alone.
namespace psy {

struct CutterReach {
    NodeId id;
    /// From the cutter's space to the mesh's. It stays the same to the last bit while a parent of both is moved.
    Affine toMesh;
    bool isChosen;
};

/// The cutters of a level. It is good for as long as none of them changes.
class CutterIndex {
public:
    explicit CutterIndex(const Level& level);

    bool isEmpty() const { return m_cutters.empty(); }
    /// Those that may cut a mesh and reach into a box in its space, in the order of their ids.
    std::vector<CutterReach> reaching(NodeId mesh, const Box3& within) const;
    /// Whether the middle of a mesh lies in the box of any.
    bool hasAnyRound(NodeId mesh) const;

private:
    /// The nearest node at or above it that moves in the game, or noNode.
    NodeId movingAbove(NodeId id) const;

    const Level& m_level;
    /// Each with its box in the world.
    std::vector<std::pair<NodeId, Box3>> m_cutters;
    QSet<NodeId> m_linkedMeshes;
};

bool names(const std::vector<NodeRef>& list, NodeId id);

/// Round a mesh as it is with its deformers and before any cut, in its own space. Settling need not have fitted it.
Box3 uncutBounds(const Node& mesh);

/// The nodes that an edit changed or removed, and the meshes that those carry along or point at, in rising order.
NodeIds touchedNodes(const Level& before, const Level& level);
/// Whether the holes that a cutter makes are the same but for its place.
bool cutsAlike(const Node& before, const Node& cutter);
/// As changedCutterPlaces, for the cutters among some nodes.
std::vector<Box3> changedPlacesAmong(const Level& before, const Level& level, std::span<const NodeId> ids);

} // namespace psy
