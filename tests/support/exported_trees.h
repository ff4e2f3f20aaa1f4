#pragma once

#include "core/level/queries.h"
#include "core/level/scene_conversion.h"
#include "core/plb/serializer.h"

namespace psy::test {

/// For each mesh with collision, in file order: the bytes of its name, its place in the world and its collision.
inline std::vector<QByteArray> storedTreesOf(const Level& level) {
    std::vector<QByteArray> trees;
    for (const NodeId id : collisionMeshes(level)) {
        plb::MeshBody mesh;
        mesh.name = level[id].name();
        mesh.collision = level[id].mesh()->collision;
        const Mat4 world = worldTransform(level, id).matrix();
        trees.push_back(plb::write(sceneOf(mesh)).append(reinterpret_cast<const char*>(world.data()), sizeof world));
    }
    return trees;
}

} // namespace psy::test
