#pragma once

#include "editor/features/elements/element_selector.h"
#include "editor/tools/move_tool.h"

namespace psy {

/// Moves vertices or edges by the usual handles, or by dragging them. Selecting them is left to the ElementSelector.
class ElementTool : public MoveTool {
public:
    ElementTool(const ToolContext& context, ElementType type);

    std::vector<Handle> handles(const Camera& camera) const override;
    bool hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;

protected:
    QString idleHint() const override;

private:
    ElementSelector& selector() const { return context().document.state<ElementSelector>(); }

    ElementType m_type;
};

} // namespace psy
