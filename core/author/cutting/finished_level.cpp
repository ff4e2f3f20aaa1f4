#include "core/author/cutting/finished_level.h"

#include "core/author/cutting/cutters.h"
#include "core/author/mesh_source.h"
#include "core/author/prefabs/object_array.h"
#include "core/author/shape_record.h"
#include "core/author/uv_mapping.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/level/report.h"

#include <ranges>

namespace psy {
namespace {

void dropEmptyFragments(Node& mesh) {
    const std::vector<UvMapping> all = uvMappings(mesh);
    std::vector<UvMapping> mappings;
    Fragments fragments;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (const auto& fragment = mesh.mesh()->fragments[index]; !fragment->vertices.empty()) {
            fragments.push_back(fragment);
            mappings.push_back(all[index]);
        }
    }
    mesh.mesh()->fragments = std::move(fragments);
    storeUvMappings(mesh, mappings);
}

void eraseUnused(Level& level, const NodeIds& cutters) {
    QSet<NodeId> used = actorMeshes(level);
    level.forEach([&](const Node& node) {
        used.insert(node.linkedMesh);
        for (const NodeId id : node.components.references()) {
            used << id << node.id;
        }
    });
    QSet<NodeId> gone;
    for (const NodeId id : cutters | std::views::reverse) {
        if (!used.contains(id) &&
            std::ranges::all_of(*level[id].children, [&](NodeId child) { return gone.contains(child); })) {
            gone.insert(id);
        }
    }
    level.erase(topmost(level, NodeIds(gone.begin(), gone.end())));
}

} // namespace

void stopCuttingItself(Node& mesh) {
    for (const ComponentType* type : selfCuttingTypes()) {
        mesh.components.remove(*type);
    }
    dropEmptyFragments(mesh);
}

Level withoutCutters(Level level) {
    NodeIds cutters;
    for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
        if (isCutter(&level[id])) {
            cutters.push_back(id);
            level.edit(id).components.remove<Cutter>();
        }
        // Its list of items would keep cutters in use.
        if (arrayOf(&level[id])) {
            level.edit(id).components.remove<ObjectArray>();
        }
        if (isModified(level[id])) {
            Node& mesh = level.edit(id);
            mesh.components.remove<MeshSource>();
            recordShape(mesh, {});
            dropEmptyFragments(mesh);
        }
        if (cutsItself(level[id])) {
            stopCuttingItself(level.edit(id));
        }
    }
    if (!cutters.empty()) {
        eraseUnused(level, cutters);
    }
    return level;
}

NodeIds withoutModified(const Level& level, std::span<const NodeId> meshes, Notes& notes) {
    Report report;
    NodeIds plain;
    for (const NodeId id : meshes) {
        if (cutsItself(level[id])) {
            report.add(Tr::tr("Terrains are left as they are, so that they can still be sculpted: %1."),
                       level[id].name());
        } else if (!isModified(level[id])) {
            plain.push_back(id);
        } else if (!isCutter(&level[id])) {
            report.add(Tr::tr("Left as they are, so that their cuts and deformers stay adjustable. Apply the cuts "
                              "first: %1."),
                       level[id].name());
        }
    }
    notes += report.notes();
    return plain;
}

} // namespace psy
