#include "core/level/scene_conversion.h"

#include "core/base/progress.h"
#include "core/geometry/fragments.h"
#include "core/level/migration.h"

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
        } else if (child.mesh()) {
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

template <class T>
std::optional<Node::Record> firstRecord(const std::vector<T>& records) {
    return records.empty() ? std::nullopt : std::optional<Node::Record>(records.front());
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
    migration::markCollisionParts(level);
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

NodeIds childrenInFileOrder(const Level& level, NodeId id) {
    // By NodeKind. A domain has meshes, entities and domains; a mesh has triggers, lights and meshes.
    constexpr std::array places{4, 2, 3, 0, 1};
    NodeIds children = *level[id].children;
    std::erase_if(children, [&](NodeId child) { return level[child].kind() == NodeKind::Helper; });
    std::ranges::stable_sort(children, {}, [&](NodeId child) { return places[level[child].record.index()]; });
    return children;
}

NodeIds nodesInFileOrder(const Level& level) {
    NodeIds ordered;
    for (NodeIds waiting{rootNode}; !waiting.empty();) {
        ordered.push_back(waiting.back());
        waiting.pop_back();
        const NodeIds children = childrenInFileOrder(level, ordered.back());
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    return ordered;
}

plb::Scene sceneOf(const Node::Record& record) {
    plb::Scene scene;
    if (const auto* domain = std::get_if<plb::DomainBody>(&record)) {
        scene.root = {*domain};
    } else if (const auto* body = std::get_if<plb::MeshBody>(&record)) {
        scene.root.meshes = {{*body}};
    } else if (const auto* entity = std::get_if<plb::Entity>(&record)) {
        scene.root.entities = {*entity};
    } else if (const auto* trigger = std::get_if<plb::Trigger>(&record)) {
        scene.root.meshes.emplace_back().triggers = {*trigger};
    } else if (const auto* light = std::get_if<plb::Light>(&record)) {
        scene.root.meshes.emplace_back().lights = {*light};
    }
    return scene;
}

std::optional<Node::Record> recordOf(const plb::Scene& scene, NodeKind kind) {
    if (kind == NodeKind::Domain) {
        return static_cast<const plb::DomainBody&>(scene.root);
    }
    if (kind == NodeKind::Entity) {
        return firstRecord(scene.root.entities);
    }
    if (scene.root.meshes.empty()) {
        return {};
    }
    const plb::Mesh& holder = scene.root.meshes.front();
    if (kind == NodeKind::Mesh) {
        return static_cast<const plb::MeshBody&>(holder);
    }
    return kind == NodeKind::Trigger ? firstRecord(holder.triggers) : firstRecord(holder.lights);
}

} // namespace psy
