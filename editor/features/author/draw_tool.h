#pragma once

#include "core/mesh/shape.h"
#include "editor/tools/tool.h"

namespace psy {

/// Draws a shape or a trigger: a drag gives its base, on the grid or any surface, and a click then its height.
class DrawTool : public Tool {
public:
    /// With no kind it draws triggers.
    DrawTool(const ToolContext& context, std::optional<ShapeKind> kind) : m_context(context), m_kind(kind) {}

    void deactivate() override;
    bool hover(const Pointer& pointer) override;
    void leave() override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool isMidGesture() const override { return m_drawing.has_value(); }
    bool wasOnlyClicked() const override { return m_onlyClicked; }
    bool wantsKey(const KeyInput& key) const override;
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

private:
    /// A point of a surface, in a frame whose Y is that surface's normal and whose origin is the world's.
    struct Spot {
        Mat3 frame;
        Vec3 point;
    };
    struct Drawing {
        Spot start;
        Vec3 end;
        float height;
        Pointer pointer;
        /// Where the base was let go. From then on the pointer sets the height.
        std::optional<Pointer> released;
        QString typed;

        Box3 box() const;
        bool hasBase() const { return end.x() != start.point.x() || end.z() != start.point.z(); }
    };

    /// A shape that was drawn along the line of sight, and so was given the usual height.
    struct Flat {
        Drawing drawing;
        /// The undo step that added it, and what that selected.
        quint64 serial;
        NodeIds selection;
    };

    std::optional<Spot> spotAt(const Pointer& pointer) const;
    float stepFor(const Pointer& pointer) const;
    float usualHeight() const;
    void raise(const Pointer& pointer);
    EditFunction addition() const;
    void finish(bool isFlat = false);
    /// Whether a number that is typed now is the height of the shape that has just been drawn.
    bool awaitsHeight() const;

    ToolContext m_context;
    std::optional<ShapeKind> m_kind;
    std::optional<Spot> m_hovered;
    std::optional<Drawing> m_drawing;
    std::optional<Flat> m_flat;
    /// Whether `m_drawing` is a flat shape whose step has been undone, for it to be made again.
    bool m_isRemaking = false;
    bool m_onlyClicked = false;
};

} // namespace psy
