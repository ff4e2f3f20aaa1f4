#pragma once

#include "editor/features/elements/element_mode.h"

namespace psy {

/// What a click would select.
struct ElementHit {
    NodeId mesh;
    ElementIds ids;
    bool isSelected = false;
    /// In the world: a vertex, or the ends of an edge.
    std::vector<Vec3> points;
};

/// Hovers and selects vertices, edges or faces for as long as the document's ElementMode is on.
class ElementSelector : public QObject, public ElementPicker {
    Q_OBJECT

public:
    explicit ElementSelector(Document& document);

    /// Of the selected meshes and that under the pointer. See ElementMode::cagesOf.
    CagePicker pickerAt(const Pointer& pointer, bool waits);
    /// With Ctrl and Shift, a face is only the triangle under the pointer.
    std::optional<ElementHit> hitAt(const Pointer& pointer, bool waits);
    /// In place of what is selected, or as `how` says.
    void select(const Pointer& pointer, const ElementHit& hit, std::optional<Combining> how);
    /// The mesh under the pointer, whose cage is shown with those of the selected ones.
    NodeId hoveredMesh() const { return m_hoveredMesh; }
    /// Says whether the press that is to come is the second of a double click.
    void setDoubleClick(bool isDouble) { m_isDoubleClick = isDouble; }
    bool isDoubleClick() const { return m_isDoubleClick; }

    bool hover(const Pointer& pointer) override;
    void leave() override;
    bool click(const Pointer& pointer) override;
    bool selectRectangle(const Pointer& pointer, const Vec2& from) override;
    bool selectAll(bool inverts) override;
    std::optional<Vec3> stillVertexAt(const Pointer& pointer) const override;

Q_SIGNALS:
    void hoveredMeshChanged();

private:
    NodeId meshUnder(const Pointer& pointer) const;
    std::optional<ElementHit> faceAt(const Pointer& pointer, const CagePicker& picker, bool isClick) const;
    bool selectLoop(const Pointer& pointer);
    void combine(const ElementsByNode& picked, std::optional<Combining> how);
    void showHovered(std::optional<ElementHit> hit, NodeId mesh);
    void sketchHovered(Sketch& sketch) const;

    Document& m_document;
    Views& m_views;
    ElementMode& m_mode;
    const ElementSettings& m_settings;
    std::optional<ElementHit> m_hovered;
    NodeId m_hoveredMesh = noNode;
    bool m_isDoubleClick = false;
};

} // namespace psy
