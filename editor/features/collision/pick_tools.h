#pragma once

#include "editor/features/collision/collision_state.h"
#include "editor/tools/tool.h"

namespace psy {

struct PolygonHit {
    NodeId mesh;
    u32 polygon;
    Vec3 point;
    /// In the world.
    Triangle corners;
};

/// The polygon that a ray meets, whatever the tree says. It sees what the overlay shows: nothing that is hidden or cut
/// away, and on a solid a back only where there is no front.
std::optional<PolygonHit> collisionUnder(const PlacedScene& scene, const Ray& ray, const CollisionDisplay& display);

/// Picks collision polygons by click or rectangle.
class PolygonTool : public Tool {
public:
    PolygonTool(const ToolContext& context, CollisionState& state) : m_context(context), m_state(state) {}

    void activate() override;
    void deactivate() override { m_state.pickPolygons({}); }
    bool hover(const Pointer& pointer) override;
    void leave() override { m_hovered.reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { (*m_rectangle)[1] = pointer.pixel; }
    void release(const Pointer& pointer) override;
    void cancel() override { m_rectangle.reset(); }
    bool wantsKey(const KeyInput& key) const override;
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    bool isRectangle() const;
    PolygonsByMesh polygonsIn(const Frustum& frustum) const;
    void pickAll();

    ToolContext m_context;
    CollisionState& m_state;
    std::optional<PolygonHit> m_hovered;
    std::optional<std::array<Vec2, 2>> m_rectangle;
};

/// Picks a cell of a stored tree. Clicking it again picks the node above.
class CellTool : public Tool {
public:
    CellTool(const ToolContext& context, CollisionState& state) : m_context(context), m_state(state) {}

    void activate() override;
    void deactivate() override { m_state.pickPolygons({}); }
    bool hover(const Pointer& pointer) override;
    void leave() override { m_hovered.reset(); }
    bool press(const Pointer& pointer) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    std::optional<CellOfMesh> cellUnder(const Ray& ray) const;

    ToolContext m_context;
    CollisionState& m_state;
    std::optional<CellOfMesh> m_hovered;
    std::optional<Vec2> m_lastClick;
};

/// Such as "Leaf 18: 16 polygons".
QString cellMeaning(const OctreeView::Cell& cell);

} // namespace psy
