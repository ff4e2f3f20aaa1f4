#include "editor/features/elements/element_tool.h"

#include "core/base/tr.h"
#include "editor/features/elements/face_tool.h"

namespace psy {

ToolFactory elementTool(ElementType type) {
    return type == ElementType::Face ? toolOf<FaceTool>() : toolOf<ElementTool>(type);
}

ElementTool::ElementTool(const ToolContext& context, ElementType type) : MoveTool(context), m_type(type) {}

std::vector<Handle> ElementTool::handles(const Camera& camera) const {
    std::vector<Handle> all =
        meshKindOf(context().document.elements()) ? MoveTool::handles(camera) : std::vector<Handle>();
    // The middle would cover the very element, which is dragged itself.
    std::erase_if(all, [](const Handle& handle) { return handle.id == viewPlane; });
    return all;
}

bool ElementTool::hover(const Pointer& pointer) {
    // The handles start close to a selected vertex, which must still be free to be dragged itself.
    if (MoveTool::hover(pointer) && m_type == ElementType::Vertex) {
        if (const auto hit = selector().hitAt(pointer, false); hit && hit->isSelected) {
            MoveTool::leave();
        }
    }
    return hovered().has_value();
}

bool ElementTool::press(const Pointer& pointer) {
    if (MoveTool::press(pointer)) {
        return true;
    }
    const auto hit = selector().hitAt(pointer, true);
    if (!hit || (!hit->isSelected && (pointer.shift() || pointer.control()))) {
        return false;
    }
    if (!hit->isSelected) {
        selector().select(pointer, *hit, {});
    }
    if (frame()) {
        startDrag(begin(facingPlane, pointer), pointer);
    }
    return isDragging();
}

QString ElementTool::idleHint() const {
    if (hovered()) {
        return Tr::tr("Drag: move · Ctrl: turn snapping on or off");
    }
    return m_type == ElementType::Vertex
               ? Tr::tr("Click or drag a rectangle: select vertices · Shift: add · Ctrl: toggle · Drag one: move")
               : Tr::tr("Click or drag a rectangle: select edges · Shift: add · Ctrl: toggle · Double click: loop · "
                        "Drag one: move");
}

} // namespace psy
