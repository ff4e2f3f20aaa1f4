#pragma once

#include "core/author/place_edits.h"

namespace psy {

inline bool isPlayerStart(const Node& node) {
    const auto* entity = node.as<plb::Entity>();
    return entity && entity->scriptClass.text.compare(playerStartClass, Qt::CaseInsensitive) == 0;
}

} // namespace psy
