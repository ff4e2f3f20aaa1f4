#include "core/author/entity_edits.h"

#include "core/author/edit_vars.h"
#include "core/author/entity_classes.h"
#include "core/author/place_edits.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"

namespace psy {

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

} // namespace psy
