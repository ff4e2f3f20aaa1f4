#include "core/author/cutter.h"

#include "core/level/component_type.h"

namespace psy {

PSY_COMPONENT(Cutter);
PSY_COMPONENT(NeverCut);

bool isCutter(const Node* node) {
    return node && node->mesh() && node->components.has<Cutter>();
}

void showOwnLook(Node& node) {
    if (Cutter cutter = node.components.get<Cutter>(); isCutter(&node) && !std::exchange(cutter.hasOwnLook, true)) {
        node.components.set(cutter);
    }
}

} // namespace psy
