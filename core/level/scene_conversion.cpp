#include "core/base/progress.h"
#include "core/geometry/fragments.h"
#include "core/level/level.h"

#include <QHash>

namespace psy {
namespace {

NodeId addMeshRecord(Level& level, NodeId parent, plb::Mesh& mesh) {
    const NodeId id = level.add(parent, {static_cast<plb::MeshBody&&>(mesh)});
    for (plb::Trigger& trigger : mesh.triggers) {
        level.add(id, {std::move(trigger)});
    }
    for (plb::Light& light : mesh.lights) {
        level.add(id, {std::move(light)});
    }
    for (plb::Mesh& child : mesh.children) {
        addMeshRecord(level, id, child);
    }
    return id;
}

void fillDomain(Level& level, NodeId id, plb::Domain& domain) {
    level.edit(id).record = static_cast<plb::DomainBody&&>(domain);
    NodeIds meshes;
    for (plb::Mesh& mesh : domain.meshes) {
        meshes.push_back(addMeshRecord(level, id, mesh));
    }
    for (plb::Entity& entity : domain.entities) {
        // An index that is out of range stays in the record, so that it is written back.
        const NodeId linked = entity.mesh < meshes.size() ? meshes[std::exchange(entity.mesh, plb::noIndex)] : noNode;
        level.add(id, {.record = std::move(entity), .linkedMesh = linked});
    }
    for (plb::Domain& child : domain.children) {
        fillDomain(level, level.add(id, {}), child);
    }
}

plb::Mesh meshRecord(const Level& level, const Node& node) {
    plb::Mesh mesh{*node.mesh()};
    for (const NodeId id : *node.children) {
        const Node& child = level[id];
        if (const auto* trigger = child.as<plb::Trigger>()) {
            mesh.triggers.push_back(*trigger);
        } else if (const auto* light = child.as<plb::Light>()) {
            mesh.lights.push_back(*light);
        } else {
            mesh.children.push_back(meshRecord(level, child));
        }
    }
    return mesh;
}

plb::Domain domainRecord(const Level& level, const Node& node) {
    plb::Domain domain{*node.as<plb::DomainBody>()};
    QHash<NodeId, u32> meshIndices;
    for (const NodeId id : *node.children) {
        if (level[id].mesh()) {
            meshIndices.insert(id, static_cast<u32>(domain.meshes.size()));
            domain.meshes.push_back(meshRecord(level, level[id]));
        }
    }
    for (const NodeId id : *node.children) {
        const Node& child = level[id];
        if (const auto* entity = child.as<plb::Entity>()) {
            domain.entities.emplace_back(*entity).mesh = meshIndices.value(child.linkedMesh, entity->mesh);
        } else if (child.kind() == NodeKind::Domain) {
            domain.children.push_back(domainRecord(level, child));
        }
    }
    return domain;
}

} // namespace

Level levelFromScene(plb::Scene scene) {
    Level level;
    level.scene = static_cast<const plb::SceneBody&>(scene);
    for (plb::TextureRef& texture : scene.textures) {
        level.textures.edit().push_back({std::move(texture)});
    }
    fillDomain(level, rootNode, scene.root);
    std::vector<Node*> meshes;
    for (NodeId id = rootNode; id < level.idLimit(); ++id) {
        if (level[id].mesh()) {
            meshes.push_back(&level.edit(id));
        }
    }
    parallelFor(meshes.size(), [&](std::size_t index) { meshes[index]->extent = boundsOf(*meshes[index]->mesh()); });
    return level;
}

plb::Scene sceneFromLevel(const Level& level) {
    plb::Scene scene{level.scene};
    for (const LevelTexture& texture : *level.textures) {
        scene.textures.push_back(texture.ref);
    }
    scene.root = domainRecord(level, level[rootNode]);
    return scene;
}

} // namespace psy
