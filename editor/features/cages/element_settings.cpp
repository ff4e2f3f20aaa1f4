#include "editor/features/cages/element_settings.h"

#include "core/mesh/editing/operations.h"

namespace psy {

ElementOptions ElementSettings::options() const {
    const std::lock_guard lock(m_mutex);
    return m_options;
}

void ElementSettings::setOptions(ElementOptions options) {
    options.softRadius = std::clamp(options.softRadius, 1.0F, 1e6F);
    options.bevelSegments = std::clamp(options.bevelSegments, 1, mesh_op::Bevel::maxSegments);
    options.loopCuts = std::clamp(options.loopCuts, 1, mesh_op::LoopCut::maxCount);
    if (const std::lock_guard lock(m_mutex); std::exchange(m_options, options) == options) {
        return;
    }
    Q_EMIT changed();
}

} // namespace psy
