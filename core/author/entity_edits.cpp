#include "core/author/entity_edits.h"

#include "core/author/edit_vars.h"
#include "core/author/entity_classes.h"
#include "core/author/place_edits.h"
#include "core/base/error.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"

namespace psy {
namespace {

constexpr std::array positionVariables{"dx", "dy", "dz"};
constexpr std::array rotationVariables{"dox", "doy", "doz"};

/// Whether scripts can still find something like `renamed` by its old name. The game's entities share theirs with a
/// mesh.
bool isStillNamed(const Level& level, const Node& renamed) {
    bool found = false;
    level.forEach([&](const Node& node) {
        found = found ||
                ((node.kind() == renamed.kind() || node.kind() == NodeKind::Entity) && node.name() == renamed.name());
    });
    return found;
}

void replaceInVariables(Level& level, const QString& oldName, const QString& newName) {
    const Level before = level;
    before.forEach([&](const Node& node) {
        const std::optional<Script> script = scriptOf(node);
        if (!script || script->editVars.isEmpty()) {
            return;
        }
        const EntityClass* known = builtInClass(script->scriptClass);
        const EditVars variables(script->editVars);
        for (const EditVars::Variable& variable : variables.variables()) {
            if (variables.text(variable.name) == oldName && !(known && known->findTyped(variable.name))) {
                setVariable(level, node.id, variable.name, luaStringIfAny(newName));
            }
        }
    });
}

} // namespace

bool needsBox(const Node& node) {
    const EntityClass* known = classOf(node);
    return known && known->needsBox;
}

NodeId addBoxFor(Level& level, NodeId entity) {
    if (level[entity].name().isEmpty()) {
        renameNode(level, entity, freeName(level, scriptClassOf(level[entity])->section('.', -1)));
    }
    if (const NodeId box = boxOf(level, entity); box != noNode) {
        return box;
    }
    const plb::Entity record = *level[entity].as<plb::Entity>();
    const Vec3 size = needsBox(level[entity]) ? classOf(level[entity])->boxSize : Vec3::Constant(200);
    const NodeId box =
        addTrigger(level, entity, boxOnOrigin(size), composeTransform(record.position, record.rotation, Vec3::Ones()));
    level.edit(box).setName(boxNameFor(record.name.text));
    return box;
}

NodeId placeEntity(Level& level, NodeId near, const QString& scriptClass, const Affine& world) {
    EditVars variables;
    if (const EntityClass* known = builtInClass(scriptClass)) {
        for (const ClassVariable& variable : known->typed) {
            if (!variable.placed.isEmpty()) {
                variables.set(variable.name, variable.placed);
            }
        }
    }
    const NodeId id = addEntity(level, near, scriptClass, world, variables.source());
    if (needsBox(level[id])) {
        addBoxFor(level, id);
    }
    return id;
}

QString variableOf(const Node& node, const QString& name) {
    const EditVars variables(scriptOf(node).value_or(Script()).editVars);
    const EditVars::Variable* variable = variables.find(name);
    return variable ? variable->value : QString();
}

void setVariable(Level& level, NodeId id, const QString& name, const QString& luaValue) {
    EditVars variables(scriptOf(level[id]).value().editVars);
    if (luaValue.isEmpty()) {
        variables.remove(name);
    } else {
        variables.set(name, luaValue);
    }
    setEditVars(level, id, variables.source());
}

QString luaStringIfAny(const QString& text) {
    return text.isEmpty() ? QString() : luaString(text);
}

QString roundedLuaNumber(float value) {
    if (!std::isfinite(value)) {
        throw Error(Tr::tr("That number is too large."));
    }
    return QString::number(std::round(double{value} * 1000) / 1000 + 0.0, 'g', 7);
}

std::optional<Destination> destinationOf(const Node& node) {
    Destination destination;
    bool isSet = false;
    for (int axis = 0; axis < 3; ++axis) {
        const QString position = variableOf(node, positionVariables[axis]);
        const QString rotation = variableOf(node, rotationVariables[axis]);
        destination.position[axis] = position.toFloat();
        destination.rotationDegrees[axis] = rotation.toFloat();
        isSet = isSet || !position.isEmpty() || !rotation.isEmpty();
    }
    return isSet ? std::optional(destination) : std::nullopt;
}

void setDestination(Level& level, NodeId id, const std::optional<Destination>& destination) {
    const auto setThree = [&](const auto& names, Vec3 Destination::*member) {
        for (int axis = 0; axis < 3; ++axis) {
            setVariable(level, id, names[axis],
                        destination ? roundedLuaNumber(((*destination).*member)[axis]) : QString());
        }
    };
    setThree(positionVariables, &Destination::position);
    setThree(rotationVariables, &Destination::rotationDegrees);
    if (destination) {
        setVariable(level, id, "destLevel", {});
    }
}

Destination destinationAt(const Level& level, NodeId place) {
    const Affine world = worldTransform(level, place);
    const Vec3 ahead = world.linear().col(2);
    return {world.translation(), Vec3(0, toDegrees(std::atan2(ahead.x(), ahead.z())), 0)};
}

void renameObject(Level& level, NodeId id, const QString& name) {
    const Level before = level;
    renameNode(level, id, name);
    for (const NodeId renamed : level.changedSince(before)) {
        if (!before[renamed].name().isEmpty() && !isStillNamed(level, before[renamed])) {
            replaceInVariables(level, before[renamed].name(), QString(level[renamed].name()));
        }
    }
}

} // namespace psy
