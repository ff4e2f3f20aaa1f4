#pragma once

#include "editor/features/elements/operation_tool.h"

namespace psy {

/// Cuts one mesh along a line of clicks, which snap to its vertices, its edges and their middles.
class KnifeTool : public OperationTool {
public:
    using OperationTool::OperationTool;

    bool hover(const Pointer& pointer) override;
    void leave() override { m_next.reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    bool wantsKey(const KeyInput& key) const override;
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;

protected:
    QString idleHint() const override;
    void reset() override;

private:
    struct Place {
        PlacedCage placed;
        mesh_op::KnifePoint point;
        /// On a vertex, the middle of an edge or the start of the line.
        bool isSnapped = false;
    };

    std::optional<Place> placeAt(const Pointer& pointer, bool waits) const;
    void add(const Pointer& pointer);
    void trace();
    void cut();

    std::vector<Place> m_places;
    std::optional<Place> m_next;
    Vec2 m_pressPixel = Vec2::Zero();
    /// Through the places and on to the next, in the world.
    std::vector<Segment> m_lines;
};

} // namespace psy
