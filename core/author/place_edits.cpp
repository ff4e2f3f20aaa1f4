#include "core/author/place_edits.h"

#include "core/author/edit_vars.h"
#include "core/base/error.h"
#include "core/base/names.h"
#include "core/level/box_pairs.h"
#include "core/level/node_names.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"

#include <QFileInfo>

namespace psy {

QString freeName(const Level& level, const QString& name) {
    const QString stem = entityNameFor(nameStem(name));
    NodeNames rivals;
    level.forEach([&](const Node& node) {
        if (node.name().contains(stem, Qt::CaseInsensitive)) {
            rivals.reserve(node.kind(), node.name());
        }
    });
    return rivals.claim(NodeKind::Mesh, name);
}

NodeId addEntity(Level& level, NodeId near, const QString& scriptClass, const Affine& world, const QString& editVars) {
    plb::Entity entity;
    entity.scriptClass = storableText(scriptClass);
    entity.name = freeName(level, scriptName(entity.scriptClass.text.section('.', -1)));
    const NodeId id = addNode(level, domainOf(level, near), entity, world);
    setEditVars(level, id, editVars);
    return id;
}

NodeId addProp(Level& level, NodeId near, const QString& modelPath, const Affine& world) {
    const QString path = QString(modelPath).replace('\\', '/');
    EditVars vars;
    vars.set("meshName", luaString(path));
    vars.set("startCollidee", "1");
    const NodeId id = addEntity(level, near, propClass, world, vars.source());
    renameNode(level, id, freeName(level, scriptName(QFileInfo(path).completeBaseName())));
    return id;
}

NodeId addTrigger(Level& level, NodeId near, const Box3& box, const Affine& frame) {
    plb::Trigger trigger;
    trigger.name = freeName(level, "tv_trigger");
    trigger.extent = {-box.sizes() / 2, box.sizes() / 2};
    return addNode(level, domainOf(level, near), trigger, frame * Eigen::Translation3f(box.center()));
}

NodeId addLight(Level& level, NodeId near, u32 type, const Vec3& position) {
    plb::Light light;
    light.type = type;
    light.name = freeName(level, "light");
    light.colour = {1, 0.85F, 0.6F};
    if (type == plb::Light::spot) {
        light.coneAngles = {toRadians(25), toRadians(40)};
    }
    return addNode(level, domainOf(level, near), light, Affine(Eigen::Translation3f(position)));
}

std::optional<Script> scriptOf(const Node& node) {
    if (const auto* entity = node.as<plb::Entity>()) {
        return Script{entity->scriptClass.text, entity->editVars ? entity->editVars->text : QString()};
    }
    if (node.mesh() && (node.mesh()->flags & plb::MeshBody::hasScriptFlag) != 0) {
        return Script{node.mesh()->scriptClass.text, node.mesh()->editVars.text};
    }
    return {};
}

void setEditVars(Level& level, NodeId id, const QString& text) {
    const QString stored = storableText(text);
    if (stored == scriptOf(level[id]).value().editVars) {
        return;
    }
    if (auto* entity = level.edit(id).as<plb::Entity>()) {
        entity->editVars = stored.isEmpty() ? std::nullopt : std::optional<plb::String>(stored);
    } else {
        level.edit(id).mesh()->editVars = stored;
    }
}

} // namespace psy
