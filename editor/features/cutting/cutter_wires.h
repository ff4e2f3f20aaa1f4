#pragma once

#include "editor/tools/views.h"

namespace psy {

inline constexpr Rgba cutterColour{255, 96, 170, 255};

/// The edges at which a mesh's faces meet at an angle, as its deformers leave them, in its own space.
Wire wireOf(const Node& mesh);
void addWire(OverlayMesh& lines, const Wire& wire, const Affine& world, Rgba colour);

/// Draws a document's cutters, and tells the picker where their edges are.
class CutterWires : public QObject {
public:
    explicit CutterWires(Document& document);

    /// Selected ones are shown all the same.
    void setShown(bool isShown);
    /// Marks the one under the pointer.
    void sketch(Sketch& sketch) const;

private:
    struct Entry {
        /// Keeps the source that the wire was made from.
        Components components;
        Shared<Wire> wire;
    };

    void follow(const NodeIds& ids);
    void show();

    Document& m_document;
    Views& m_views;
    std::map<NodeId, Entry> m_cutters;
    bool m_isShown = true;
};

} // namespace psy
