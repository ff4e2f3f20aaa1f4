#include "render/placed_scene.h"

#include "core/level/queries.h"

namespace psy {

PlacedScene::PlacedScene(const Level& level) : m_level(level), m_nodes(level.idLimit()) {
    NodeIds changed;
    placeFrom(rootNode, changed);
}

void PlacedScene::place(NodeId id, const Affine& parentWorld, bool hidden, bool locked, bool isolated,
                        NodeIds& changed) {
    const Node& node = m_level[id];
    const auto staged = m_staged.constFind(id);
    const bool isStaged = staged != m_staged.cend();
    hidden = hidden || node.hidden || (isStaged && !*staged);
    isolated = isolated || m_isolated.contains(id);
    Placed& placed = m_nodes[id];
    placed = {&node,
              isStaged && *staged ? **staged : parentWorld * localTransform(node),
              {},
              !hidden && (isolated || m_isolated.isEmpty()),
              locked || node.locked,
              node.mesh() && !node.extent.isEmpty(),
              node.mesh() && std::ranges::any_of(node.mesh()->fragments,
                                                 [](const auto& fragment) { return isBillboard(*fragment); })};
    if (placed.world.matrix().allFinite()) {
        placed.bounds = transformedBox(placed.world, localBounds(node));
        const Box3 wanted = Box3(placed.bounds).extend(placed.world.translation());
        if (!m_reach.contains(wanted) && wanted.sizes().norm() < 1e9F && wanted.center().norm() < 1e9F) {
            m_reach.extend(wanted);
            const Vec3 spare = Vec3::Constant(0.1F * m_reach.sizes().maxCoeff());
            m_reach = {m_reach.min() - spare, m_reach.max() + spare};
        }
    } else {
        placed.shown = false;
    }
    changed.push_back(id);
    for (const NodeId child : *node.children) {
        place(child, placed.world, hidden, placed.locked, isolated, changed);
    }
}

void PlacedScene::placeFrom(NodeId id, NodeIds& changed) {
    for (NodeId above = id; above != noNode && !m_staged.isEmpty(); above = m_level[above].parent) {
        id = m_staged.contains(above) ? above : id;
    }
    const NodeId parent = m_level[id].parent;
    bool isolated = false;
    for (NodeId above = parent; above != noNode; above = m_level[above].parent) {
        isolated = isolated || m_isolated.contains(above);
    }
    place(id, parent == noNode ? Affine::Identity() : worldTransform(m_level, parent), isHidden(m_level, parent),
          isLocked(m_level, parent), isolated, changed);
}

NodeIds PlacedScene::update(const Level& level) {
    const Level before = std::exchange(m_level, level);
    m_nodes.resize(std::max<std::size_t>(m_nodes.size(), level.idLimit()));
    NodeIds changed;
    NodeIds replaced;
    for (const NodeId id : level.changedSince(before)) {
        const Node* was = before.find(id);
        const Node* now = level.find(id);
        if (!now) {
            m_nodes[id] = {};
            changed.push_back(id);
            continue;
        }
        if (!was && isIsolating()) {
            m_isolated.insert(id); // What the user adds stays in sight.
        }
        m_nodes[id].node = now;
        // A domain's bounds and children change often, and nothing under it depends on them.
        if (!was || now->kind() != NodeKind::Domain || was->kind() != NodeKind::Domain || was->hidden != now->hidden ||
            was->locked != now->locked || was->parent != now->parent) {
            replaced.push_back(id);
        }
    }
    for (const NodeId id : topmost(level, replaced)) {
        placeFrom(id, changed);
    }
    return changed;
}

NodeIds PlacedScene::isolate(const NodeIds& ids) {
    m_isolated = {ids.begin(), ids.end()};
    NodeIds changed;
    placeFrom(rootNode, changed);
    return changed;
}

NodeIds PlacedScene::stage(StagedNodes staged) {
    const StagedNodes before = std::exchange(m_staged, std::move(staged));
    NodeIds differing;
    for (const NodeId id : before.keys() + m_staged.keys()) {
        const std::optional<Affine> was = before.value(id);
        const std::optional<Affine> now = m_staged.value(id);
        const bool isSame = before.contains(id) == m_staged.contains(id) && was.has_value() == now.has_value() &&
                            (!was || was->matrix() == now->matrix());
        if (!isSame && m_level.find(id)) {
            differing.push_back(id);
        }
    }
    NodeIds changed;
    for (const NodeId id : topmost(m_level, differing)) {
        placeFrom(id, changed);
    }
    return changed;
}

Box3 PlacedScene::playableBounds() const {
    constexpr float skyFactor = 3;
    Box3 playable;
    std::vector<Box3> scenery;
    for (const Placed& placed : m_nodes) {
        if (placed.shown && placed.node->kind() == NodeKind::Entity) {
            playable.extend(placed.world.translation());
        } else if (placed.shown && placed.node->mesh() && !placed.bounds.isEmpty() && m_reach.contains(placed.bounds)) {
            scenery.push_back(placed.bounds);
        }
    }
    // From the smallest up, until a mesh dwarfs and surrounds all that came before it.
    std::sort(scenery.begin(), scenery.end(),
              [](const Box3& a, const Box3& b) { return a.sizes().squaredNorm() < b.sizes().squaredNorm(); });
    Box3 geometry;
    for (const Box3& box : scenery) {
        if (!geometry.isEmpty() && box.contains(geometry) &&
            box.sizes().minCoeff() > skyFactor * geometry.sizes().maxCoeff() && box.sizes().maxCoeff() > 20'000) {
            break;
        }
        geometry.extend(box);
    }
    Box3 solid;
    for (const Placed& placed : m_nodes) {
        if (placed.shown && placed.node->collision() && geometry.contains(placed.bounds)) {
            solid.extend(placed.bounds);
        }
    }
    // Where there is collision, that is where the player can be.
    const bool sceneryDwarfsIt = !solid.isEmpty() && geometry.sizes().norm() > skyFactor * solid.sizes().norm();
    const Box3 area = sceneryDwarfsIt ? solid : geometry;
    return area.isEmpty() ? playable : area;
}

} // namespace psy
