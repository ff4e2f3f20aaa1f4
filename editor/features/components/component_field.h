#pragma once

#include "core/level/level.h"

namespace psy {

/// One of the members that a type of component shows, on any node or on the level.
struct ComponentField {
    const ComponentType* type = nullptr;
    /// Among the shown members.
    std::size_t index = 0;
    bool ofLevel = false;

    /// The default where there is no such component.
    ShownField::Value get(const Level& level, const Node& node) const;
    void set(Level& level, NodeId id, const ShownField::Value& value) const;

    /// The same for a reference or a list of them, without the nodes that are gone. One reference takes the last.
    NodeIds targets(const Level& level, const Node& node) const;
    void setTargets(Level& level, NodeId id, const NodeIds& targets) const;
};

} // namespace psy
