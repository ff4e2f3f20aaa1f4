#pragma once

#include "editor/features/collision/collision_overlays.h"
#include "editor/features/collision/legend.h"
#include "editor/features/collision/tree_overlays.h"

namespace psy {

/// Says in the view what the collision overlays show, under a switch between the built and the stored trees. It also
/// outlines the leaf under the pointer. This is a state of the document.
class CollisionLegend : public Tool {
public:
    explicit CollisionLegend(Document& document);

    std::vector<LegendGroup> groups(bool isSmall) const;
    /// That the picture is out of date, and why. Empty if it is not.
    QString warning() const;
    /// Where the switch has its side for the built or the stored trees, in the active view.
    QRect switchArea(bool asBuilt) const { return m_switch[asBuilt ? 0 : 1]; }

    bool hover(const Pointer& pointer) override;
    void leave() override { m_hoveredSide.reset(); }
    bool press(const Pointer& pointer) override;
    QString hint() const override;

private:
    LegendGroup cellsGroup(bool isSmall) const;
    LegendGroup focusGroup(bool isSmall) const;
    void paint(Sketch& sketch);
    /// Returns where it ends.
    int paintSwitch(Sketch& sketch);

    const CollisionState& m_state;
    ShownTrees& m_trees;
    const CollisionOverlays& m_surfaces;
    const TreeOverlays& m_cells;
    std::array<QRect, 2> m_switch;
    std::optional<int> m_hoveredSide;
};

/// Such as "Polygons: 558, from 27 meshes".
QString treeContents(const ShownTrees& trees, NodeId tree);

} // namespace psy
