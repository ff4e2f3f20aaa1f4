#pragma once

#include "editor/document/selection_edits.h"
#include "editor/tools/tool.h"

namespace psy {

/// Where a manipulator stands, and how it is turned.
struct SelectionFrame {
    Vec3 origin;
    /// Right-handed unit columns.
    Mat3 axes;
};

/// The box around the nodes and all under them, in the space that `toWorld` leads out of.
Box3 boundsIn(const Level& level, const NodeIds& ids, const Affine& toWorld);

/// Around the elements, or if there are none the nodes.
Box3 selectionBounds(const Level& level, const Selection& selection);

/// Nothing if no movable node is selected. Local axes and the origin are those of the active node.
std::optional<SelectionFrame> selectionFrame(const Level& level, const Selection& selection,
                                             const ToolOptions& options);

/// A change that is `linear` about a point.
Affine about(const Vec3& pivot, const Mat3& linear);

} // namespace psy
