#pragma once

#include "editor/features/elements/operation_tool.h"

namespace psy {

/// Shows the cuts across the ring of the edge under the pointer. A click makes them, and a drag slides them first.
class LoopCutTool : public OperationTool {
public:
    using OperationTool::OperationTool;

    bool count(int steps) override;
    bool hover(const Pointer& pointer) override;
    void leave() override { reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wantsKey(const KeyInput& key) const override;
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;

    struct Ring {
        PlacedCage placed;
        EdgeName edge;
    };

protected:
    QString idleHint() const override;
    void reset() override;
    void made() override;

private:
    void pick(const Pointer& pointer, bool waits);
    void showCuts();

    std::optional<Ring> m_ring;
    Vec2 m_pixel = Vec2::Zero();
};

} // namespace psy
