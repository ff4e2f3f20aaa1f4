#include "editor/tools/selection_frame.h"

#include "core/level/groups.h"
#include "core/level/queries.h"
#include "editor/tools/element_picker.h"

namespace psy {

Box3 boundsIn(const Level& level, const NodeIds& ids, const Affine& toWorld) {
    const Affine fromWorld = toWorld.inverse();
    Box3 bounds;
    for (const NodeId top : topmost(level, ids)) {
        forEachPlaced(
            level,
            [&](const Node& node, const Affine& world) {
                if (const Box3 own = localBounds(node); !own.isEmpty()) {
                    bounds.extend(world.matrix() == toWorld.matrix() ? own : transformedBox(fromWorld * world, own));
                }
            },
            top);
    }
    return bounds;
}

Box3 selectionBounds(const Level& level, const Selection& selection) {
    return selection.elements.empty() ? worldBounds(level, topmost(level, selection.nodes))
                                      : boundsOf(selection.elements.points(level));
}

std::optional<SelectionFrame> selectionFrame(const Level& level, const Selection& selection,
                                             const ToolOptions& options) {
    const NodeIds movable = movableNodes(level, selection.nodes);
    const Elements elements = movableElements(level, selection.elements);
    if (movable.empty() || elements.empty() != selection.elements.empty()) {
        return {};
    }
    const Affine active = worldTransform(level, movable.back());
    SelectionFrame frame{pivotOf(level, movable.back()), Mat3::Identity()};
    if (!options.pivotAtOrigin ||
        (level[movable.back()].kind() == NodeKind::Domain && !isGroup(level[movable.back()]))) {
        const Box3 bounds = selectionBounds(level, {movable, elements});
        if (bounds.isEmpty()) {
            return {};
        }
        frame.origin = bounds.center();
    }
    if (options.localAxes && std::abs(active.linear().determinant()) > 0) {
        frame.axes = decompose(active.linear()).rotation;
        if (const auto normal = elementsNormal(level, elements)) {
            frame.axes = rotationBetween(frame.axes.col(1), *normal) * frame.axes;
        }
    }
    return frame.origin.allFinite() && frame.axes.allFinite() ? std::optional(frame) : std::nullopt;
}

Affine about(const Vec3& pivot, const Mat3& linear) {
    Affine change(linear);
    change.translation() = pivot - linear * pivot;
    return change;
}

} // namespace psy
