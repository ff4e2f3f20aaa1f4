#include "editor/tools/element_picker.h"

#include "core/level/queries.h"

namespace psy {

std::optional<Vec3> elementsNormal(const Level& level, const Elements& elements) {
    if (!areFacing(elements)) {
        return {};
    }
    const auto& kind = dynamic_cast<const FacingElements&>(elements.kind());
    Vec3 sum = Vec3::Zero();
    for (const auto& [node, ids] : elements.byNode()) {
        sum +=
            (worldTransform(level, node).linear().inverse().transpose() * kind.normal(level[node], ids)).normalized();
    }
    return sum.norm() > 1e-3F ? std::optional<Vec3>(sum.normalized()) : std::nullopt;
}

void ElementPicking::setPicker(ElementPicker* picker) {
    if (std::exchange(m_picker, picker) != picker) {
        Q_EMIT changed();
    }
}

ElementPicker& elementPicker(Document& document) {
    return document.state<ElementPicking>().picker();
}

} // namespace psy
