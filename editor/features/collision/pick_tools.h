#pragma once

#include "editor/features/collision/collision_state.h"
#include "editor/tools/tool.h"

namespace psy {

/// The polygon that a ray meets, whatever the tree says. It sees what the overlay shows: nothing that is hidden or cut
/// away, and on a solid a back only where there is no front.
std::optional<SurfaceHit> collisionUnder(const Picker& picker, const Ray& ray, const CollisionDisplay& display);

/// Picks collision polygons by click or rectangle.
class PolygonTool : public Tool {
public:
    explicit PolygonTool(const ToolContext& context)
        : m_context(context), m_state(context.document.state<CollisionState>()) {}

    void activate() override;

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
    ElementsByNode polygonsIn(const Frustum& frustum) const;

    ToolContext m_context;
    CollisionState& m_state;
    std::optional<SurfaceHit> m_hovered;
    /// The step of the history that it is of.
    quint64 m_hoveredIn = 0;
    std::optional<std::array<Vec2, 2>> m_rectangle;
};

/// Picks a cell of a shown tree. Clicking it again picks the node above.
class CellTool : public Tool {
public:
    explicit CellTool(const ToolContext& context)
        : m_context(context), m_state(context.document.state<CollisionState>()) {}

    void activate() override;
    void deactivate() override { m_state.dropCell(); }
    bool hover(const Pointer& pointer) override;
    void leave() override { m_hovered.reset(); }
    bool press(const Pointer& pointer) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    std::optional<CellOfMesh> cellUnder(const Ray& ray) const;
    std::optional<CellOfMesh> firstCellAlong(const Ray& ray) const;

    ToolContext m_context;
    CollisionState& m_state;
    std::optional<CellOfMesh> m_hovered;
    std::optional<Vec2> m_lastClick;
};

/// Such as "Leaf 18: 16 polygons".
QString cellMeaning(const OctreeView::Cell& cell);

} // namespace psy
