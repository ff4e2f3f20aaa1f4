#pragma once

#include "core/mesh/shape.h"
#include "editor/tools/manipulator.h"
#include "editor/tools/views.h"

namespace psy {

/// The dots on the corners of the active outline or the points of the active sweep. It is a state of the document, and
/// works beside the tools that select, move, rotate and scale. Pressing a dot also selects its point for those.
class PointHandles : public Manipulator {
public:
    /// A point's handle is its number. This is added to the number of one that would be inserted.
    static constexpr int insertHandles = 1000;

    explicit PointHandles(Document& document);

    std::vector<Handle> handles(const Camera& camera) const override;
    bool hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wasOnlyClicked() const override { return false; }
    void sketch(Sketch& sketch) const override;

protected:
    std::unique_ptr<Gesture> begin(int handle, const Pointer& press) const override;
    QString idleHint() const override;

private:
    struct Figure {
        Level level;
        NodeId id;
        Affine world;
        std::optional<Shape> shape;
    };

    /// Null while there are no handles.
    const Figure* figure() const;
    ElementIds selectedPoints(NodeId mesh) const;

    Views& m_views;
    int m_pressed = 0;
    mutable std::optional<Figure> m_figure;
};

} // namespace psy
