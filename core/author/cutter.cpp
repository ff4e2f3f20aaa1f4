#include "core/author/cutter.h"

#include "core/level/component_type.h"

namespace psy {

PSY_COMPONENT(Cutter);
PSY_COMPONENT(NeverCut);

bool isCutter(const Node* node) {
    return node && node->mesh() && node->components.has<Cutter>();
}

} // namespace psy
