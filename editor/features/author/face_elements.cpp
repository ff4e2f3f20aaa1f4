#include "editor/features/author/face_elements.h"

#include "core/level/queries.h"
#include "editor/document/selection_edits.h"

namespace psy {

FaceEdit FaceElements::prepare(Edit& edit, NodeId mesh, const FaceIds& ids) const {
    return {mesh, lend(edit, mesh, {ElementType::Face, ids}).ids, edit.isPreview, edit.progress};
}

QStringList FaceElements::commands() const {
    QStringList ids = MeshElements::commands() << "faces.extrude"
                                               << "faces.detach";
    ids.removeOne("elements.fill");
    return ids;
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

ElementIds FaceElements::combined(const Node& mesh, const ElementIds& had, const ElementIds& given,
                                  Combining how) const {
    const auto all = facesOf(mesh);
    return idsOf(all->mesh(), combinedLists(trianglesNamed(all->mesh(), had), trianglesNamed(all->mesh(), given), how));
}

void FaceElements::move(Edit& edit, NodeId mesh, const MeshSelection& selection, const mesh_op::Transform& how) const {
    if (how.falloff.radius > 0) {
        MeshElements::move(edit, mesh, selection, how);
    } else {
        transformFaces(edit.level, {mesh, selection.ids, edit.isPreview, edit.progress}, how.change);
    }
}

void FaceElements::remove(Edit& edit, NodeId mesh, const ElementIds& ids) const {
    deleteFaces(edit.level, prepare(edit, mesh, ids));
}

EditFunction FaceElements::extruding(const Vec3& offset) const {
    return [this, offset](Edit& edit) {
        changeElements(edit, *this, [&](NodeId mesh, const ElementIds& ids) {
            const Vec3 own = worldTransform(edit.level, mesh).linear().inverse() * offset;
            extrudeFaces(edit.level, prepare(edit, mesh, ids), own);
        });
    };
}

EditFunction FaceElements::detaching() const {
    return [this](Edit& edit) {
        NodeIds parts;
        changeElements(edit, *this, [&](NodeId mesh, const ElementIds& ids) {
            parts.push_back(detachFaces(edit.level, prepare(edit, mesh, ids)));
            edit.selection = parts;
        });
    };
}

} // namespace psy
