#pragma once

#include "core/mesh/shape.h"
#include "editor/features/author/drawing_surface.h"

namespace psy {

/// What the next sweep will be. Those of all documents share it.
struct SweepSettings {
    /// One for each profile, with no points, so that each keeps its own sizes.
    std::array<Shape, 3> shapes{{
        {.kind = ShapeKind::Sweep, .sides = 8, .thickness = 25, .path = {{}, ShapePath::Profile::Tunnel, 300, 300}},
        {.kind = ShapeKind::Sweep, .sides = 8, .thickness = 50, .path = {{}, ShapePath::Profile::Road, 300, 300}},
        {.kind = ShapeKind::Sweep, .sides = 12, .thickness = 10, .path = {{}, ShapePath::Profile::Pipe, 100, 100}},
    }};
    int profile = 0;
    bool cuts = false;

    Shape& shape() { return shapes[profile]; }
};

/// Draws a tunnel, road or pipe: a click for each point of its path, on the grid or any surface. The points outlast a
/// visit to its panel, but the preview does not.
class SweepTool : public Tool {
public:
    SweepTool(const ToolContext& context, std::shared_ptr<SweepSettings> settings)
        : m_context(context), m_settings(std::move(settings)) {}

    void deactivate() override;
    bool hover(const Pointer& pointer) override;
    void leave() override;
    bool press(const Pointer& pointer) override { return hover(pointer); }
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool wantsKey(const KeyInput& /*key*/) const override { return isDrawing(); }
    bool keyPressed(const KeyInput& key) override;
    void sketch(Sketch& sketch) const override;
    QString hint() const override;

protected:
    /// A tool that draws a path for something else than a sweep has its own of these.
    virtual Vec3 pointAt(const DrawingSpot& spot, const Shape& shape) const;
    virtual EditFunction addition(const Shape& shape) const;
    virtual void commit(const Shape& shape, const EditFunction& add);

private:
    /// What a click would do.
    struct Next {
        enum class Does { Add, End, Loop };

        Does does;
        DrawingSpot spot;
        Pointer pointer;
    };

    bool isDrawing() const { return !m_clicks.empty(); }
    std::optional<Next> nextAt(const Pointer& pointer) const;
    /// As it would be after that click.
    Shape shapeWith(const std::optional<Next>& next) const;
    void show(const std::optional<Next>& next);
    void finish(const Shape& shape);

    ToolContext m_context;
    std::shared_ptr<SweepSettings> m_settings;
    std::vector<DrawingSpot> m_clicks;
    std::optional<Next> m_next;
    /// With `m_next`, and why it cannot be made.
    Shape m_shape;
    QString m_problem;
};

} // namespace psy
