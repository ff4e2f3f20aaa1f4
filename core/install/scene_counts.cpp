#include "core/install/scene_counts.h"

#include "core/base/tr.h"
#include "core/geometry/fragments.h"

namespace psy {

void SceneCounts::forEach(const std::function<void(const char*, const QString&, qint64 SceneCounts::*)>& visit) {
    visit("domains", Tr::tr("Domains"), &SceneCounts::domains);
    visit("meshes", Tr::tr("Meshes"), &SceneCounts::meshes);
    visit("fragments", Tr::tr("Fragments"), &SceneCounts::fragments);
    visit("vertices", Tr::tr("Vertices"), &SceneCounts::vertices);
    visit("triangles", Tr::tr("Triangles"), &SceneCounts::triangles);
    visit("collision_triangles", Tr::tr("Collision triangles"), &SceneCounts::collisionTriangles);
    visit("entities", Tr::tr("Entities"), &SceneCounts::entities);
    visit("lights", Tr::tr("Lights"), &SceneCounts::lights);
    visit("triggers", Tr::tr("Triggers"), &SceneCounts::triggers);
    visit("joints", Tr::tr("Joints"), &SceneCounts::joints);
    visit("textures", Tr::tr("Textures"), &SceneCounts::textures);
    visit("navigation_polygons", Tr::tr("Navigation polygons"), &SceneCounts::navigationPolygons);
}

void SceneCounts::add(const Level& level) {
    textures += std::ssize(*level.textures);
    for (const plb::NavMesh& navigation : *level.scene.navigation) {
        navigationPolygons += std::ssize(navigation.polygons);
    }
    level.forEach([&](const Node& node) {
        if (node.kind() == NodeKind::Helper) {
            return;
        }
        // In the order of NodeKind.
        ++*std::array{&domains, &meshes, &entities, &triggers, &lights}[node.record.index()];
        if (!node.mesh()) {
            return;
        }
        for (const auto& fragment : node.mesh()->fragments) {
            ++fragments;
            vertices += std::ssize(fragment->vertices);
            triangles += static_cast<qint64>(triangleCount(*fragment));
        }
        for (const plb::Skeleton& skeleton : node.mesh()->skeletons) {
            joints += skeleton.jointCount;
        }
        collisionTriangles += node.collision() ? std::ssize(node.collision()->polygons) : 0;
    });
}

void SceneCounts::add(const SceneCounts& other) {
    forEach([&](const char*, const QString&, qint64 SceneCounts::*count) { this->*count += other.*count; });
}

QJsonObject SceneCounts::toJson() const {
    QJsonObject json;
    forEach([&](const char* key, const QString&, qint64 SceneCounts::*count) { json.insert(key, this->*count); });
    return json;
}

} // namespace psy
