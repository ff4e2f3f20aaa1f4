#pragma once

#include "editor/features/movers/mover_figure.h"
#include "editor/tools/tool.h"

namespace psy {

/// Each click adds a stop to the end of the active mover's path: level with the last, or with Shift, standing on the
/// surface under the pointer.
class AddStopsTool : public Tool {
public:
    explicit AddStopsTool(const ToolContext& context) : m_context(context) {}

    void deactivate() override { leave(); }
    bool hover(const Pointer& pointer) override;
    void leave() override { m_next.reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    bool wantsKey(const KeyInput& key) const override;
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    struct Next {
        MoverFigure figure;
        MoverStop last, stop;
    };

    ToolContext m_context;
    std::optional<Next> m_next;
};

} // namespace psy
