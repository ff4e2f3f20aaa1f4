#include "editor/features/author/face_elements.h"

#include "core/base/tr.h"
#include "editor/document/selection_edits.h"

namespace psy {

std::shared_ptr<const MeshFaces> FaceElements::facesOf(const Node& mesh) const {
    constexpr std::size_t mostBytes = std::size_t{256} << 20;
    if (const std::lock_guard lock(m_mutex); m_made.contains(mesh.id) && m_made[mesh.id]->isFor(mesh)) {
        return m_made[mesh.id];
    }
    auto faces = std::make_shared<const MeshFaces>(mesh);
    if (!currentSource(mesh)) {
        const std::lock_guard lock(m_mutex);
        if (m_madeBytes > mostBytes) {
            m_made.clear();
            m_madeBytes = 0;
        }
        m_made[mesh.id] = faces;
        m_madeBytes += faces->mesh().bytesNotIn({});
    }
    return faces;
}

std::shared_ptr<const MeshFaces> FaceElements::partAround(const Node& mesh, const FaceIds& ids) const {
    if (const std::lock_guard lock(m_mutex); m_part && m_part->isFor(mesh) && m_partIds == ids) {
        return m_part;
    }
    auto part = std::make_shared<const MeshFaces>(facesOf(mesh)->around(ids));
    const std::lock_guard lock(m_mutex);
    m_partIds = ids;
    return m_part = std::move(part);
}

FaceEdit FaceElements::prepare(Edit& edit, NodeId mesh, const FaceIds& ids) const {
    const auto faces = edit.isPreview ? partAround(edit.level[mesh], ids) : facesOf(edit.level[mesh]);
    faces->lendTo(edit.level.edit(mesh));
    return {mesh, ids, edit.isPreview, edit.progress};
}

QString FaceElements::deleteLabel() const {
    return Tr::tr("Delete Faces");
}

ElementIds FaceElements::follow(const Node& before, const Node& after, const ElementIds& ids) const {
    if (before.mesh()->fragments == after.mesh()->fragments) {
        return ids;
    }
    // A face that has been split lives on as its triangles.
    const auto was = facesOf(before), now = facesOf(after);
    FaceIds named = ids;
    for (const auto& [face, triangle] : trianglesNamed(was->mesh(), ids)) {
        named.push_back(was->mesh()[face].triangleId(triangle));
    }
    return idsOf(now->mesh(), trianglesNamed(now->mesh(), named));
}

std::vector<Vec3> FaceElements::points(const Level& /*level*/, const Node& node, const ElementIds& ids) const {
    return cornerPositions(facesOf(node)->mesh(), ids);
}

ElementIds FaceElements::transform(Edit& edit, NodeId mesh, const ElementIds& ids, const Affine& change) const {
    if (change.matrix() != Mat4::Identity()) {
        transformFaces(edit.level, prepare(edit, mesh, ids), change);
    }
    return ids;
}

void FaceElements::remove(Edit& edit, NodeId mesh, const ElementIds& ids) const {
    deleteFaces(edit.level, prepare(edit, mesh, ids));
}

EditFunction FaceElements::shifting(const Vec3& offset, bool extrudes) const {
    return [this, offset, extrudes](Edit& edit) {
        changeElements(edit, *this, [&](NodeId mesh, const ElementIds& ids) {
            const FaceEdit faces = prepare(edit, mesh, ids);
            extrudes ? extrudeFaces(edit.level, faces, offset) : moveFaces(edit.level, faces, offset);
        });
    };
}

EditFunction FaceElements::detaching() const {
    return [this](Edit& edit) {
        changeElements(edit, *this, [&](NodeId mesh, const ElementIds& ids) {
            edit.selection = {detachFaces(edit.level, prepare(edit, mesh, ids))};
        });
    };
}

} // namespace psy
