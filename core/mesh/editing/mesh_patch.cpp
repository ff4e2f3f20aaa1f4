#include "core/mesh/editing/mesh_patch.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/editing/face_geometry.h"
#include "core/mesh/poly_edits.h"

#include <unordered_map>

namespace psy {
namespace {

/// Triangulating a loop takes time that grows as the square of its length.
constexpr std::size_t longestLoop = 8192;

Vec3 facingOr(std::span<const Vec3> outline, const Vec3& otherwise) {
    const Vec3 normal = polygonNormal(outline);
    if (std::isnormal(normal.squaredNorm())) {
        return normal.normalized();
    }
    return std::isnormal(otherwise.squaredNorm()) ? otherwise.normalized() : Vec3::UnitY();
}

} // namespace

void checkTriangleCount(std::size_t before, std::size_t after) {
    if (after > std::max(before, maxEditedTriangles)) {
        throw Error(
            Tr::tr("That would give the mesh more than %1 million triangles.").arg(maxEditedTriangles / 1'000'000));
    }
}

void checkPlace(const Vec3& position) {
    if (!(position.norm() < 1e9F)) {
        throw Error(Tr::tr("The numbers are too large."));
    }
}

MeshPatch::MeshPatch(Topology topology)
    : m_topology(std::move(topology)), m_mesh(before()), m_isRemoved(m_mesh.faceCount()),
      m_triangleCount(m_mesh.triangles->size()) {}

VertexId MeshPatch::addVertex(const Vec3& position) {
    checkPlace(position);
    return m_mesh.addVertex(Vec3(position));
}

void MeshPatch::place(VertexId vertex, const Vec3& position) {
    checkPlace(position);
    m_mesh.positions.edit()[vertex] = position;
}

std::vector<Vec3> MeshPatch::outline(const CornerLoop& loop) const {
    std::vector<Vec3> points(loop.size());
    std::transform(loop.begin(), loop.end(), points.begin(),
                   [&](const NewCorner& corner) { return position(corner.vertex); });
    return points;
}

NewCorner MeshPatch::cornerIn(u32 face, VertexId vertex) const {
    return {vertex, CornerMix::inFace(before(), face, position(vertex))};
}

NewFace MeshPatch::part(u32 face, CornerLoop loop) const {
    NewFace made{face, std::move(loop), before()[face].frame};
    made.facing = facingOr(outline(made.loop), Vec3::Zero());
    return made;
}

NewFace MeshPatch::copyOf(u32 face) const {
    NewFace made = part(face, keptCorners(m_topology, face));
    const auto triangles = before().trianglesOf(before()[face]);
    made.triangles.assign(triangles.begin(), triangles.end());
    return made;
}

NewFace MeshPatch::sheet(u32 face, const Vec3& near) const {
    const auto frame = before().frameOf(before()[face], locateInFace(before(), face, near).triangle);
    return {face, {}, frame, NewFace::Normals::Flat, facingOr({}, before().normalOf(before()[face]))};
}

NewFace MeshPatch::wall(u32 side, CornerLoop loop, const Vec3& facing) const {
    const Face& model = before()[m_topology.faceOf(side)];
    NewFace made = sheet(m_topology.faceOf(side), m_topology.position(m_topology.vertexOf(side)));
    const Vec3 normal = facingOr(outline(loop), facing);
    if ((!made.frame || normal.dot(made.facing) < 0.999F) && !before().wedges[model.slot]->uvSets.empty()) {
        made.frame = worldFrame(normal, repeatsAlong(before(), model, side - model.firstCorner));
    }
    made.loop = std::move(loop);
    made.facing = normal;
    return made;
}

NewFace MeshPatch::folded(const NewFace& from, CornerLoop loop) const {
    NewFace made{from.model, std::move(loop), from.frame, from.normals};
    made.facing = facingOr(outline(made.loop), from.facing);
    made.isSelected = from.isSelected;
    if (made.frame && made.facing.dot(from.facing) < 0.999999F) {
        const Eigen::Translation3f hinge(position(made.loop.front().vertex));
        made.frame = from.frame->after(hinge * Affine(rotationBetween(made.facing, from.facing)) * hinge.inverse());
    }
    return made;
}

void MeshPatch::remove(u32 face) {
    if (!std::exchange(m_isRemoved[face], 1)) {
        m_removed.push_back(face);
        m_triangleCount -= before()[face].triangleCount();
    }
}

void MeshPatch::replace(NewFace face) {
    remove(face.model);
    face.takesId = true;
    add(std::move(face));
}

void MeshPatch::add(NewFace face) {
    for (NewCorner& corner : face.loop) {
        const Face& source = before()[m_topology.faceOf(corner.mix.corners[0])];
        if (source.slot != before()[face.model].slot || (source.frame && !face.frame)) {
            corner = cornerIn(face.model, corner.vertex);
        }
    }
    const std::size_t count = face.loop.size();
    std::vector<CornerLoop> loops = simpleLoops(std::exchange(face.loop, {}));
    if (loops.size() != 1 || loops.front().size() != count) {
        face.triangles.clear();
    }
    face.takesId = face.takesId && loops.size() == 1 && loops.front().size() == before()[face.model].cornerCount;
    for (CornerLoop& loop : loops) {
        if (loop.size() > longestLoop) {
            throw Error(Tr::tr("That would make a face of more than %1 corners.").arg(longestLoop));
        }
        NewFace piece = face;
        if (piece.triangles.empty()) {
            piece.triangles = triangulateWithoutSlivers(outline(loop));
        }
        if (loop.size() <= Face::maxCorners) {
            piece.loop = std::move(loop);
            addSimple(std::move(piece));
            continue;
        }
        for (const auto& [a, b, c] : std::exchange(piece.triangles, {{0, 1, 2}})) {
            piece.loop = {loop[a], loop[b], loop[c]};
            addSimple(piece);
        }
    }
}

void MeshPatch::addSimple(NewFace face) {
    m_triangleCount += face.triangles.size();
    checkTriangleCount(before().triangles->size(), m_triangleCount);
    m_added.push_back(std::move(face));
}

void MeshPatch::selectVertices(std::vector<VertexId> vertices) {
    m_selection = {ElementType::Vertex, sortedSet(std::move(vertices))};
}

void MeshPatch::selectEdges(std::vector<EdgeId> edges) {
    m_selection = {ElementType::Edge};
    m_selectedEdges = std::move(edges);
}

void MeshPatch::keepSelected(const MeshSelection& selection) {
    if (selection.type == ElementType::Vertex) {
        selectVertices(selection.ids);
    } else if (selection.type == ElementType::Edge) {
        selectEdges(endsOfEdges(before(), selection.ids));
    }
}

MeshChange MeshPatch::finish(PolyMesh& mesh, const SlotFilter& isWanted) {
    MeshChange change{m_selection};
    const std::vector<Corner> corners = makeCorners(m_topology, m_added, smoothDegrees, m_mesh);
    std::vector<std::size_t> starts{0};
    std::unordered_map<FaceId, std::size_t> heirs;
    for (const NewFace& face : m_added) {
        if (face.takesId) {
            heirs[before()[face.model].id] = starts.size() - 1;
        }
        starts.push_back(starts.back() + face.loop.size());
    }
    const auto put = [&](std::size_t number, FaceId id, PolyMesh& into) {
        const NewFace& face = m_added[number];
        const Face& model = before()[face.model];
        into.addFace({id, model.slot, model.surface, face.frame},
                     std::span(corners).subspan(starts[number], face.loop.size()), face.triangles);
        change.slots.insert(model.slot);
        if (face.isSelected && change.selection.type == ElementType::Face) {
            change.selection.ids.push_back(id);
        }
    };
    replaceFaces(m_mesh, sortedSet(m_removed), [&](const Face& face, PolyMesh& into) {
        change.slots.insert(face.slot);
        if (const auto heir = heirs.find(face.id); heir != heirs.end()) {
            put(heir->second, face.id, into);
        }
    });
    for (std::size_t number = 0; number < m_added.size(); ++number) {
        if (!m_added[number].takesId) {
            put(number, m_mesh.nextFaceId, m_mesh);
        }
    }
    dropUnusedWedges(m_mesh, change.slots);
    if (change.selection.type == ElementType::Edge) {
        change.selection.ids = namesOfEdges(m_mesh, isWanted, m_selectedEdges);
    } else if (change.selection.type == ElementType::Vertex) {
        std::vector<u8> isUsed(m_mesh.positions->size());
        for (const Corner& corner : *m_mesh.corners) {
            isUsed[corner.vertex] = 1;
        }
        std::erase_if(change.selection.ids,
                      [&](VertexId vertex) { return vertex >= isUsed.size() || !isUsed[vertex]; });
    }
    mesh = std::move(m_mesh);
    return change;
}

} // namespace psy
