#include "editor/features/painting/scatter_tool.h"

#include "core/base/tr.h"

namespace psy {

std::optional<SurfaceHit> ScatterTool::groundAlong(const Ray& ray) const {
    const Document& document = context().document;
    const auto isProp = [&](NodeId id) {
        for (const Node* node = document.level().find(id); node; node = document.level().find(node->parent)) {
            if (node->components.has<Scattered>() || (node->mesh() && document.isSelected(node->id))) {
                return true;
            }
        }
        return false;
    };
    return context().picker.surface(ray, {isProp});
}

std::optional<BrushSpot> ScatterTool::spotAt(const Pointer& pointer) const {
    const auto hit = groundAlong(pointer.ray());
    return hit ? std::optional(BrushSpot{hit->node, hit->point, hit->normal}) : std::nullopt;
}

std::optional<Stroke> ScatterTool::beginStroke(const BrushSpot& /*spot*/, const Pointer& pointer) {
    const Document& document = context().document;
    const NodeIds originals = scatterable(document.committed(), document.selection());
    if (pointer.shift() || (originals.empty() && !pointer.control())) {
        return {};
    }
    const auto stroke = std::make_shared<ScatterStroke>(document.levelToEdit(), originals, *m_options);
    if (pointer.control()) {
        return Stroke{Tr::tr("Remove Scattered Objects"),
                      [stroke](Level& level, std::span<const Dab> dabs) { stroke->remove(level, dabs); }};
    }
    const auto groundAt = [this](const Vec3& point, const Dab& dab) {
        const auto hit = groundAlong({point + dab.radius * dab.normal, -dab.normal});
        return hit && hit->distance < 2 * dab.radius ? std::optional(GroundSpot{hit->point, hit->normal})
                                                     : std::nullopt;
    };
    return Stroke{Tr::tr("Scatter"),
                  [=](Level& level, std::span<const Dab> dabs) { stroke->add(level, dabs, groundAt); },
                  Stroke::Pace::SpacedAndHeld};
}

QString ScatterTool::strokeHint() const {
    return context().document.selection().empty()
               ? Tr::tr("Click the object to scatter · Ctrl + drag: remove scattered objects")
               : Tr::tr("Drag: scatter copies of the selection · Ctrl: remove them · Shift + click: select more");
}

} // namespace psy
