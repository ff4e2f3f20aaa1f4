#pragma once

#include "editor/features/author/draw_tool.h"

namespace psy {

/// Draws an outline: a click for each corner, and then its height, as for any shape.
class OutlineTool : public DrawTool {
public:
    explicit OutlineTool(const ToolContext& context) : DrawTool(context, ShapeKind::Outline) {}

    bool hover(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;

protected:
    QString baseHint() const override;

private:
    /// What a click would do.
    struct Next {
        Vec3 corner;
        bool closes = false;
        QString refusal;
    };

    Next closing(const Vec3& corner) const;

    std::optional<Next> m_next;
};

} // namespace psy
