#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/features/hierarchy/hierarchy_model.h"
#include "editor/shell/workspace.h"
#include "editor/tools/markers.h"

#include <QPainter>

namespace psy {
namespace {

/// Icons stand on the nearest markers. Further ones stay dots, which keeps a crowded level readable and quick.
void sketchNodeIcons(Sketch& sketch, const Views& views, const Document& document) {
    constexpr std::size_t mostIcons = 60;
    constexpr float radius = 11;
    const Frustum frustum = Frustum(sketch.camera()).cutBy(views.section());
    const Vec3 eye = sketch.camera().eye();
    std::vector<std::pair<float, NodeId>> near;
    for (const NodeId id : views.markedNodes()) {
        if (const auto at = markerPosition(views.scene()[id]); at && frustum.mayTouch(Box3(*at))) {
            near.emplace_back((*at - eye).squaredNorm(), id);
        }
    }
    const auto last = near.begin() + static_cast<std::ptrdiff_t>(std::min(near.size(), mostIcons));
    std::partial_sort(near.begin(), last, near.end());
    std::for_each(std::make_reverse_iterator(last), near.rend(), [&](const auto& entry) {
        const Placed& placed = views.scene()[entry.second];
        const auto pixel = sketch.camera().project(*markerPosition(placed));
        const bool hovered = std::ranges::count(views.content().hovered, entry.second) > 0;
        const QColor rim = document.isSelected(entry.second) ? toColour(selectionColour)
                                                             : (hovered ? toColour(hoverColour) : QColor(0, 0, 0, 90));
        if (pixel) {
            sketch.painter().setPen(QPen(rim, 1.8));
            sketch.painter().setBrush(QColor(24, 26, 32, 215));
            sketch.painter().drawEllipse(toPoint(*pixel), radius, radius);
            nodeIcon(*placed.node)
                .paint(&sketch.painter(), QRect(toPoint(*pixel).toPoint() - QPoint(8, 8), QSize(16, 16)));
        }
    });
}

} // namespace

void installNodeIcons(Workspace& workspace) {
    const QAction* shown = workspace.actions().addToggle({"show.icons", Tr::tr("&Icons"), Menu::Show}, true,
                                                         [&workspace](bool) { workspace.views().resketch(); });
    workspace.addSketcher([&workspace, shown](Sketch& sketch) {
        if (shown->isChecked()) {
            sketchNodeIcons(sketch, workspace.views(), workspace.document());
        }
    });
}

} // namespace psy
