#pragma once

#include "editor/tools/manipulator.h"

namespace psy {

/// An oriented box whose faces can be dragged.
struct BoxTarget {
    /// From the box's space to the world.
    Affine world;
    Box3 box;
    /// The name of the undo step.
    QString label;
    /// Makes the level fit the new box.
    std::function<void(Edit&, const Box3&)> resize;
    /// All three sides grow together, about the middle of the face that stays.
    bool keepsProportions = false;
};

/// The selection's own box: that of the active node's space around all that is selected.
std::optional<BoxTarget> selectionBox(const Level& level, const Selection& selection);

/// Drags a face of a box while the opposite face stays still. Handle 2 × axis is the low face, and the next the high.
class BoxTool : public Manipulator {
public:
    using FindTarget = std::function<std::optional<BoxTarget>(const Level&, const Selection& selection)>;

    explicit BoxTool(const ToolContext& context, FindTarget find = selectionBox)
        : Manipulator(context), m_find(std::move(find)) {}

    std::vector<Handle> handles(const Camera& camera) const override;
    void sketch(Sketch& sketch) const override;

protected:
    std::unique_ptr<Gesture> begin(int handle, const Pointer& press) const override;
    QString idleHint() const override;

private:
    std::optional<BoxTarget> target() const {
        return m_find(context().document.level(), context().document.shownSelection());
    }

    FindTarget m_find;
};

} // namespace psy
