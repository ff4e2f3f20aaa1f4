#pragma once

#include "editor/tools/tool.h"

namespace psy {

/// Elements that lie on a surface, so that local axes can follow them.
class FacingElements : public ElementKind {
public:
    /// In the node's own space. It has unit length, or is zero if they look no way on the whole.
    virtual Vec3 normal(const Node& node, const ElementIds& ids) const = 0;
};

inline bool areFacing(const Elements& elements) {
    return !elements.empty() && dynamic_cast<const FacingElements*>(&elements.kind());
}

/// The way that they look on the whole, in the world. Nothing if they look no way, or are of another kind.
std::optional<Vec3> elementsNormal(const Level& level, const Elements& elements);

/// Has the first go at the hovering and selecting that a tool leaves, so that it can take elements in place of objects.
/// What returns a bool says whether it did. This one never does.
class ElementPicker {
public:
    virtual ~ElementPicker() = default;

    virtual bool hover(const Pointer& /*pointer*/) { return false; }
    virtual void leave() {}
    /// Also for a click with Alt that did not move the camera.
    virtual bool click(const Pointer& /*pointer*/) { return false; }
    virtual bool selectRectangle(const Pointer& /*pointer*/, const Vec2& /*from*/) { return false; }
    virtual bool selectAll(bool /*inverts*/) { return false; }
    /// The vertex near the pointer, of the meshes being edited, that does not move with the selection.
    virtual std::optional<Vec3> stillVertexAt(const Pointer& /*pointer*/) const { return {}; }
};

/// A state of the document: the picker that is at work, if any.
class ElementPicking : public QObject {
    Q_OBJECT

public:
    bool isOn() const { return m_picker != nullptr; }
    ElementPicker& picker() { return m_picker ? *m_picker : m_idle; }
    void setPicker(ElementPicker* picker);

Q_SIGNALS:
    void changed();

private:
    ElementPicker m_idle;
    ElementPicker* m_picker = nullptr;
};

ElementPicker& elementPicker(Document& document);

} // namespace psy
