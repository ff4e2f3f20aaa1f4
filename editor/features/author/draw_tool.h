#pragma once

#include "editor/features/author/shape_drawing.h"

namespace psy {

/// Draws a shape or a trigger: a drag gives its base, on the grid or any surface, and a click then its height. A shape
/// that is pushed into the surface is a cutter.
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

protected:
    struct Drawing {
        ShapeDrawing shape;
        Pointer pointer;
        /// Where the base was let go. From then on the pointer sets the height.
        std::optional<Pointer> released;
        /// The height that goes with `released`, and the point that the pointer raises.
        float releasedHeight = 0;
        Vec3 grip = Vec3::Zero();
        QString typed;
    };

    virtual QString baseHint() const;
    const ToolContext& context() const { return m_context; }
    bool isDrawingBase() const { return m_drawing && !m_drawing->released; }
    /// Goes on to the height, or adds the shape if the view cannot show that.
    void endBase(const Pointer& pointer, const Vec3& grip);

    std::optional<Drawing> m_drawing;

private:
    /// A shape that was drawn along the line of sight, and so was given the usual height.
    struct Flat {
        Drawing drawing;
        /// The undo step that added it, and what that selected.
        quint64 serial;
        NodeIds selection;
    };

    /// Fits the drawing to a new base.
    void survey();
    /// Nothing keeps the height that it has.
    std::optional<float> heightAt(const Pointer& pointer) const;
    void raise(const Pointer& pointer);
    void showPreview();
    void finish(bool isFlat = false);
    /// Whether a number that is typed now is the height of the shape that has just been drawn.
    bool awaitsHeight() const;
    QString readout() const;

    ToolContext m_context;
    std::optional<ShapeKind> m_kind;
    std::optional<DrawingSpot> m_hovered;
    std::optional<Flat> m_flat;
    /// What the preview shows, so that a hole is cut again only when it changes.
    std::optional<Box3> m_previewed;
    /// Whether `m_drawing` is a flat shape whose step has been undone, for it to be made again.
    bool m_isRemaking = false;
    bool m_onlyClicked = false;
};

/// Esc or Ctrl+Z.
bool cancelsDrawing(const KeyInput& key);
bool isEnter(const KeyInput& key);

} // namespace psy
