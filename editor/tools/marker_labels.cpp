#include "editor/tools/marker_labels.h"

#include "editor/tools/markers.h"

#include <QPainter>

namespace psy {

void sketchMarkerLabels(Sketch& sketch, const Views& views, const std::function<bool(const Node&)>& hasLabel,
                        const std::function<QString(const Node&)>& labelOf) {
    constexpr std::size_t mostLabels = 40;
    constexpr int widestText = 260;
    const Frustum frustum = Frustum(sketch.camera()).cutBy(views.section());
    std::vector<std::pair<float, const Placed*>> near;
    for (const NodeId id : views.markedNodes()) {
        const Placed& placed = views.scene()[id];
        const Vec3 at = placed.world.translation();
        if (placed.shown && hasLabel(*placed.node) && frustum.mayTouch(Box3(at))) {
            near.emplace_back((at - sketch.camera().eye()).squaredNorm(), &placed);
        }
    }
    std::ranges::sort(near);
    near.resize(std::min(near.size(), mostLabels));
    std::for_each(near.rbegin(), near.rend(), [&](const auto& entry) {
        const QString text = labelOf(*entry.second->node).left(widestText);
        if (const auto pixel = sketch.camera().project(entry.second->world.translation()); pixel && !text.isEmpty()) {
            sketch.label(Vec2(*pixel + Vec2(14, -10)),
                         sketch.painter().fontMetrics().elidedText(text, Qt::ElideRight, widestText),
                         toColour(kindColour(NodeKind::Helper)));
        }
    });
}

} // namespace psy
