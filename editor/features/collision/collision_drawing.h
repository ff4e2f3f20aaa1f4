#pragma once

#include "editor/features/collision/collision_state.h"
#include "editor/tools/views.h"

namespace psy {

/// Keeps some overlays of collision in step with the level, the display and the cameras. Their meshes are made on
/// order, in the background if that is much work.
class CollisionDrawing : public QObject {
public:
    /// Whether meshes are being made.
    bool isWorking() const { return m_job.isRunning(); }

protected:
    /// A mesh with polygons, of a scene that is shown or of one that it refers to.
    struct Solid {
        /// Tells it from those of every other scene too.
        quint64 key;
        const Node& node;
        const Affine& world;
        const Conventions& conventions;

        const Shared<plb::Collision>& collision() const { return *node.mesh()->collision; }
        bool isReferenced() const { return key != node.id; }
    };
    /// Runs on the pool, on values that it owns, and returns what puts its result in place.
    using Order = std::function<std::function<void()>()>;

    explicit CollisionDrawing(Document& document);

    /// Sets the overlays from the meshes that there are, and orders those that are missing.
    virtual void draw(const CollisionDisplay& display) = 0;
    void refresh();
    void schedule();

    /// These are for `draw`.
    void forEachSolid(const PlacedScene& scene, const std::function<void(const Solid&)>& visit) const;
    bool isSelected(NodeId mesh) const { return m_selected.contains(mesh); }
    /// Whether a mesh of the level is neither hidden nor left out by the display.
    bool isShown(NodeId mesh) const;
    bool isInView(const Box3& box) const;
    std::span<const Camera> cameras() const { return m_cameras; }
    void order(std::size_t polygons, Order work);
    /// Returns true if the orders were few enough to be done, and `draw` has been called again.
    bool fulfilOrders(bool hasEarlierPicture);

    Views& m_views;
    const CollisionState& m_state;
    ShownTrees& m_trees;
    /// Counts the calls of `draw`.
    quint64 m_round = 0;

private:
    CollisionDisplay m_display;
    std::vector<Camera> m_cameras;
    std::vector<Frustum> m_frustums;
    QSet<NodeId> m_selected;
    std::vector<Order> m_orders;
    std::size_t m_orderedPolygons = 0;
    bool m_isScheduled = false;
    BackgroundJob m_job{this, PoolRun::Start::Now};
};

} // namespace psy
