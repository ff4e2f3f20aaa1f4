#pragma once

#include "core/level/level.h"
#include "render/billboard.h"

#include <QSet>

namespace psy {

/// A node with what it inherits from those above it.
struct Placed {
    /// Null for an id that is not in use.
    const Node* node = nullptr;
    Affine world = Affine::Identity();
    /// Around the node alone. Empty unless it is a trigger or a mesh with geometry.
    Box3 bounds;
    bool shown = false;
    bool locked = false;
    /// Whether it is a mesh with geometry, and whether some of that turns. Picking asks this of every node.
    bool hasSurface = false, hasBillboard = false;

    /// As `bounds`, with all the room that a billboard takes as it turns.
    Box3 drawnBounds() const { return hasBillboard ? turningBounds(bounds, world.translation()) : bounds; }
};

/// Where some nodes are shown in the world instead, with all that is under them. Nothing hides one.
using StagedNodes = QHash<NodeId, std::optional<Affine>>;

/// A level flattened for drawing and picking, and kept up to date at the cost of what changes.
class PlacedScene {
public:
    explicit PlacedScene(const Level& level = {});

    /// Returns the nodes whose look or place may have changed, including removed ones.
    NodeIds update(const Level& level);
    /// Shows only these nodes and those under them, or everything if there are none.
    NodeIds isolate(const NodeIds& ids);
    bool isIsolating() const { return !m_isolated.isEmpty(); }
    /// Replaces those before, and returns the nodes that this moves.
    NodeIds stage(StagedNodes staged);

    const Level& level() const { return m_level; }
    /// By node id.
    const std::vector<Placed>& nodes() const { return m_nodes; }
    const Placed& operator[](NodeId id) const { return m_nodes[id]; }
    /// Around all that has been in the scene. It only grows, so it seldom changes.
    const Box3& reach() const { return m_reach; }

    /// Around the shown geometry and entities, leaving out a sky: a mesh far larger than the playable area.
    Box3 playableBounds() const;

private:
    void place(NodeId id, const Affine& parentWorld, bool hidden, bool locked, bool isolated, NodeIds& changed);
    void placeFrom(NodeId id, NodeIds& changed);

    Level m_level;
    std::vector<Placed> m_nodes;
    QSet<NodeId> m_isolated;
    StagedNodes m_staged;
    Box3 m_reach = plb::zeroBox();
};

} // namespace psy
