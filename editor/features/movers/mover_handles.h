#pragma once

#include "editor/features/movers/mover_figure.h"
#include "editor/tools/manipulator.h"
#include "editor/tools/views.h"

namespace psy {

/// The dots on the active mover's ghosts, hinge and path. It is a state of the document, and works beside the tools
/// that select and transform. Pressing a dot also selects its element, so that those tools then act on that.
class MoverHandles : public Manipulator {
public:
    /// A stop's handle is its number, and the hinge's its element. These two are added to the number of the stop that
    /// is turned, or that would be inserted.
    static constexpr int turnHandles = 2000, insertHandles = 3000;

    explicit MoverHandles(Document& document);

    /// Whether the current tool is one that they show beside.
    bool suitTheTool() const;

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
    /// Nothing while there are no handles.
    std::optional<MoverFigure> figure() const;
    bool isSelected(NodeId mover, int handle) const;

    Views& m_views;
    int m_pressed = 0;
};

} // namespace psy
