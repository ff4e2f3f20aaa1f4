#include "editor/features/components/component_field.h"

#include "core/logic/rule_kinds.h"

namespace psy {
namespace {

ComponentType::Value valueOrDefaults(const Components& components, const ComponentType& type) {
    const ComponentType::Value* held = components.find(type);
    return held ? *held : type.defaults();
}

} // namespace

ShownField::Value ComponentField::get(const Level& level, const Node& node) const {
    return type->shownFields(valueOrDefaults(ofLevel ? level.components : node.components, *type))[index].value;
}

void ComponentField::set(Level& level, NodeId id, const ShownField::Value& value) const {
    Components& components = ofLevel ? level.components : level.edit(id).components;
    components.set(*type, type->withField(valueOrDefaults(components, *type), index, value));
}

NodeIds ComponentField::targets(const Level& level, const Node& node) const {
    const ShownField::Value value = get(level, node);
    const auto* one = std::get_if<NodeRef>(&value);
    NodeIds ids;
    for (const NodeRef ref : one ? std::vector{*one} : std::get<std::vector<NodeRef>>(value)) {
        if (level.find(ref.id)) {
            ids.push_back(ref.id);
        }
    }
    return ids;
}

void ComponentField::setTargets(Level& level, NodeId id, const NodeIds& targets) const {
    const std::vector<NodeRef> refs = refsTo(targets);
    if (std::holds_alternative<NodeRef>(get(level, level[id]))) {
        set(level, id, refs.empty() ? NodeRef() : refs.back());
    } else {
        set(level, id, refs);
    }
}

} // namespace psy
