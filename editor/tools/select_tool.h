#pragma once

#include "editor/tools/tool.h"

namespace psy {

/// Click, add, toggle, rectangle, cycling through what overlaps, and going inside groups. It gets the presses that
/// other tools leave.
class SelectTool : public Tool {
public:
    explicit SelectTool(const ToolContext& context) : m_context(context) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_drag.reset(); }
    void sketch(Sketch& sketch) const override;
    QString hint() const override;
    /// Whether the press that comes next is the second of a double click.
    void setDoubleClick(bool isDouble) { m_isDoubleClick = isDouble; }

private:
    struct Drag {
        Vec2 from, to;
        bool isRectangle = false;
    };

    NodeIds clicked(const Pointer& pointer);
    /// Returns whether there was a group under the pointer to go inside.
    bool enterGroup(const Pointer& pointer);

    ToolContext m_context;
    std::optional<Drag> m_drag;
    std::optional<Vec2> m_lastClick;
    NodeId m_openAtLastClick = noNode;
    bool m_isDoubleClick = false;
};

/// The selection after picking `picked`: Shift adds, and Ctrl toggles.
NodeIds combineSelection(const NodeIds& selection, const NodeIds& picked, Qt::KeyboardModifiers modifiers);

} // namespace psy
