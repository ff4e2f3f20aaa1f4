#include "editor/features/painting/paint_tool.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/lighting/lit_paint.h"

namespace psy {

NodeIds paintableMeshes(const Level& level, const NodeIds& ids) {
    NodeIds meshes = nodesOfKind(level, NodeKind::Mesh, ids);
    std::erase_if(meshes,
                  [&](NodeId id) { return level[id].extent.isEmpty() || isHidden(level, id) || isLocked(level, id); });
    return meshes;
}

std::optional<Stroke> PaintTool::beginStroke(const BrushSpot& spot, const Pointer& pointer) {
    const Document& document = context().document;
    if (isLocked(document.committed(), spot.node)) {
        return {};
    }
    NodeIds meshes = paintableMeshes(document.committed(), document.selection());
    const bool isSelected = std::ranges::count(meshes, spot.node) > 0;
    if (!isSelected) {
        meshes = {spot.node};
    }
    const bool erases = pointer.control();
    const Paint paint = m_choice->paintsOpacity ? Paint{.opacity = erases ? 1 : m_choice->opacity}
                                                : Paint{.colour = erases ? Vec3::Ones() : m_choice->colour};
    const auto stroke = std::make_shared<MeshesStroke>(document.committed(), meshes, paint);
    const auto finish = [=, id = spot.node](Edit& edit) {
        if (!isSelected) {
            edit.selection = {id};
        }
        edit.notes += stroke->notes();
        if (!stroke->hasPainted() && !erases) {
            edit.notes.append(Tr::tr("Nothing changed. Paint sticks only to vertices: press Add Vertices, or make "
                                     "the brush larger."));
        }
    };
    return Stroke{m_choice->paintsOpacity ? Tr::tr("Paint Opacity") : Tr::tr("Paint Colour"),
                  [stroke](Level& level, std::span<const Dab> dabs) { stroke->apply(level, dabs); },
                  Stroke::Pace::SpacedAndHeld, finish};
}

QString PaintTool::strokeHint() const {
    return Tr::tr("Drag on a mesh: paint its vertices · Ctrl: take the paint off");
}

} // namespace psy
