#pragma once

#include "core/level/level.h"

namespace psy {

/// A widget that lists some of the nodes. While it has the focus, Select All and Invert Selection keep to those.
class NodeList {
public:
    virtual ~NodeList() = default;
    virtual bool lists(NodeId id) const = 0;
};

} // namespace psy
