#include "editor/features/collision/collision_drawing.h"

#include "core/level/queries.h"

namespace psy {

CollisionDrawing::CollisionDrawing(Document& document)
    : m_views(document.state<Views>()), m_state(document.state<CollisionState>()), m_trees(m_state.trees()) {
    connect(&m_state, &CollisionState::displayChanged, this, &CollisionDrawing::refresh);
    connect(&document, &Document::currentChanged, this, &CollisionDrawing::refresh);
    connect(&document, &Document::selectionChanged, this, &CollisionDrawing::schedule);
    connect(&m_trees, &ShownTrees::changed, this, &CollisionDrawing::schedule);
    connect(&m_trees, &ShownTrees::statusChanged, this, &CollisionDrawing::schedule);
    connect(&m_views, &Views::nodesChanged, this, &CollisionDrawing::schedule);
    connect(&m_views, &Views::cameraChanged, this, &CollisionDrawing::schedule);
    connect(&m_views, &Views::sectionChanged, this, &CollisionDrawing::schedule);
}

void CollisionDrawing::schedule() {
    if (m_state.display().showsAnything() && !m_views.content().player && !std::exchange(m_isScheduled, true)) {
        QMetaObject::invokeMethod(
            this, [this] { m_isScheduled ? refresh() : void(); }, Qt::QueuedConnection);
    }
}

void CollisionDrawing::refresh() {
    ++m_round;
    m_isScheduled = false;
    // A level in the background shows nothing, and so lets go of all.
    m_display = m_views.document().isCurrent() ? m_state.display() : CollisionDisplay();
    m_orders.clear();
    m_orderedPolygons = 0;
    m_cameras.clear();
    m_frustums.clear();
    m_selected.clear();
    if (m_display.showsAnything()) {
        for (const Views::Pane& pane : m_views.panes()) {
            m_frustums.emplace_back(m_cameras.emplace_back(pane.rig.shown()));
        }
        const NodeIds selection = nodesUnder(m_views.scene().level(), m_views.document().shownSelection().nodes);
        m_selected = {selection.begin(), selection.end()};
    } else {
        m_job.cancel();
    }
    draw(m_display);
    m_views.resketch();
}

void CollisionDrawing::forEachSolid(const PlacedScene& scene, const std::function<void(const Solid&)>& visit) const {
    const auto offer = [&](quint64 key, const Node* node, const Affine& world, const Level& level) {
        if (hasPolygons(node) && world.matrix().allFinite()) {
            visit({key, *node, world, level.conventions});
        }
    };
    for (const Placed& placed : scene.nodes()) {
        offer(placed.node ? placed.node->id : noNode, placed.node, placed.world, scene.level());
    }
    const std::vector<Level>& referenced = *scene.level().referenced;
    for (quint64 index = 0; index < referenced.size() && !m_display.selectedOnly && !m_views.scene().isIsolating();
         ++index) {
        forEachPlaced(referenced[index], [&](const Node& node, const Affine& world) {
            offer((index + 1) << 32 | node.id, &node, world, referenced[index]);
        });
    }
}

bool CollisionDrawing::isShown(NodeId mesh) const {
    const PlacedScene& scene = m_views.scene();
    // One that is gone stays in the last build's picture.
    const bool isGone = mesh >= scene.nodes().size() || !scene[mesh].node;
    return (isGone || scene[mesh].shown) && (!m_display.selectedOnly || isSelected(mesh));
}

bool CollisionDrawing::isInView(const Box3& box) const {
    return std::ranges::any_of(m_frustums, [&](const Frustum& frustum) { return frustum.mayTouch(box); });
}

void CollisionDrawing::order(std::size_t polygons, Order work) {
    m_orderedPolygons += polygons;
    m_orders.push_back(std::move(work));
}

bool CollisionDrawing::fulfilOrders(bool hasEarlierPicture) {
    const bool isSmall = m_orderedPolygons <= polygonsDoneAtOnce(hasEarlierPicture);
    if (m_orders.empty() || (!isSmall && m_job.isRunning())) {
        m_orders.clear();
        return false;
    }
    const auto make = [orders = std::exchange(m_orders, {})](const Progress& progress) {
        std::vector<std::function<void()>> deliveries(orders.size());
        parallelFor(
            orders.size(), [&](std::size_t index) { deliveries[index] = orders[index](); }, progress);
        return deliveries;
    };
    const auto deliver = [this](const std::vector<std::function<void()>>& deliveries) {
        for (const auto& delivery : deliveries) {
            delivery();
        }
        refresh();
    };
    if (isSmall) {
        deliver(make({}));
    } else {
        m_job.start(make, deliver);
    }
    return isSmall;
}

} // namespace psy
