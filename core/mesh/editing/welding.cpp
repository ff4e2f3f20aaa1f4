#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/editing/face_geometry.h"
#include "core/mesh/editing/patchers.h"
#include "core/mesh/editing/point_tree.h"

#include <map>
#include <unordered_map>

namespace psy {
namespace {

using VertexGroups = std::vector<std::vector<VertexId>>;

/// Each has the lowest vertex that is in no other, and all within reach of that.
VertexGroups groupsWithin(const PolyMesh& mesh, const std::vector<VertexId>& vertices, float distance) {
    const std::vector<Vec3> points = positionsOf(mesh, vertices);
    const PointTree tree(points);
    std::vector<u8> isTaken(vertices.size());
    VertexGroups groups;
    for (std::size_t at = 0; at < vertices.size(); ++at) {
        if (isTaken[at]) {
            continue;
        }
        std::vector<VertexId> group;
        tree.visitNear(points[at], distance, [&](u32 number, float) {
            if (!std::exchange(isTaken[number], 1)) {
                group.push_back(vertices[number]);
            }
        });
        if (group.size() > 1) {
            groups.push_back(sortedSet(std::move(group)));
        }
    }
    return groups;
}

std::vector<VertexId> fromLowestVertex(const CornerLoop& loop) {
    std::vector<VertexId> vertices;
    for (const NewCorner& corner : loop) {
        vertices.push_back(corner.vertex);
    }
    std::rotate(vertices.begin(), std::min_element(vertices.begin(), vertices.end()), vertices.end());
    return vertices;
}

/// Faces that come to lie back to back enclose nothing, and both go.
void addUnlessBackToBack(MeshPatch& patch, std::vector<NewFace> faces) {
    std::multimap<std::vector<VertexId>, NewFace*> seen;
    for (NewFace& face : faces) {
        if (const auto back = seen.find(fromLowestVertex({face.loop.rbegin(), face.loop.rend()})); back != seen.end()) {
            back->second->loop.clear();
            face.loop.clear();
            seen.erase(back);
        } else {
            seen.emplace(fromLowestVertex(face.loop), &face);
        }
    }
    for (NewFace& face : faces) {
        patch.add(std::move(face));
    }
}

} // namespace

MeshChange weldVertices(PolyMesh& mesh, const MeshSelection& selection, std::optional<float> distance,
                        const SlotFilter& isWanted) {
    const Topology topology(mesh, isWanted);
    const std::vector<VertexId> chosen = converted(topology, selection, ElementType::Vertex).ids;
    if (chosen.size() < 2) {
        throw Error(Tr::tr("Select at least two vertices to weld."));
    }
    std::unordered_map<VertexId, VertexId> heirs;
    std::vector<VertexId> moved;
    std::vector<Vec3> places;
    for (const std::vector<VertexId>& group : distance ? groupsWithin(mesh, chosen, *distance) : VertexGroups{chosen}) {
        moved.insert(moved.end(), group.begin(), group.end());
        places.resize(moved.size(), meanOf(positionsOf(mesh, group)));
        for (const VertexId vertex : group) {
            heirs[vertex] = group.front();
        }
    }
    if (moved.empty()) {
        throw Error(Tr::tr("No two of the selected vertices are that close together."));
    }
    const Slots slots = placeVertices(mesh, moved, places);
    MeshPatch patch(*topology.carriedTo(mesh));
    std::vector<NewFace> faces;
    for (const u32 index :
         chosenFaces(topology, touching(topology, {ElementType::Vertex, sortedSet(moved)}, ElementType::Face))) {
        patch.remove(index);
        CornerLoop welded = keptCorners(topology, index);
        for (NewCorner& corner : welded) {
            const auto heir = heirs.find(corner.vertex);
            corner.vertex = heir == heirs.end() ? corner.vertex : heir->second;
        }
        for (CornerLoop& loop : simpleLoops(std::move(welded))) {
            const bool isWhole = loop.size() == mesh[index].cornerCount;
            NewFace& face = faces.emplace_back(isWhole ? patch.copyOf(index) : patch.part(index, loop));
            face.loop = std::move(loop);
            face.takesId = isWhole;
        }
    }
    addUnlessBackToBack(patch, std::move(faces));
    patch.selectVertices(chosen);
    MeshChange change = patch.finish(mesh, isWanted);
    if (!std::any_of(mesh.faces->begin(), mesh.faces->end(), [&](const Face& face) { return isWanted(face.slot); })) {
        throw Error(Tr::tr("Nothing would be left of the mesh."));
    }
    change.slots.insert(slots.begin(), slots.end());
    return change;
}

} // namespace psy
