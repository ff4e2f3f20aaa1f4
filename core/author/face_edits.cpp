#include "core/author/face_edits.h"

#include "core/author/face_draft.h"
#include "core/author/place_edits.h"
#include "core/base/error.h"
#include "core/level/queries.h"
#include "core/mesh/poly_edits.h"
#include "core/mesh/vertex_moves.h"

#include <algorithm>

namespace psy {
namespace {

void editFaces(Level& level, const FaceEdit& edit, const FaceChange& change) {
    if (FaceDraft draft(level, edit); !draft.chosen().faces.empty()) {
        draft.change(change);
        draft.store(level, edit.mesh, edit.progress);
    }
}

void checkInRange(std::span<const Vec3> points, const Node& mesh) {
    if (!std::all_of(points.begin(), points.end(), [](const Vec3& point) { return point.norm() < 1e9F; })) {
        throw Error(Tr::tr("'%1' cannot be placed there: the numbers are too large.").arg(mesh.name()));
    }
}

Slots keepChosen(PolyMesh& mesh, const ChosenFaces& chosen) {
    mesh = copyFaces(mesh, chosen.faces);
    return mesh.allSlots();
}

} // namespace

std::optional<QString> faceEditRefusal(const Level& level, NodeId id) {
    const plb::MeshBody* mesh = level[id].mesh();
    const auto hasShapes = [](const auto& fragment) { return !fragment->blendShapes.empty(); };
    if (!mesh || isRigged(*mesh) || std::any_of(mesh->fragments.begin(), mesh->fragments.end(), hasShapes)) {
        return Tr::tr("The faces of '%1' cannot be edited: only those of a mesh with no skeleton or blend shapes can.")
            .arg(level[id].name());
    }
    return {};
}

void transformFaces(Level& level, const FaceEdit& edit, const Affine& change) {
    if (change.matrix() == Mat4::Identity()) {
        return;
    }
    editFaces(level, edit, [&](PolyMesh& mesh, const ChosenFaces& chosen) {
        Slots changed = moveVertices(mesh, chosen.vertices, change);
        checkInRange(positionsOf(mesh, chosen.vertices), level[edit.mesh]);
        return changed;
    });
}

void moveFaces(Level& level, const FaceEdit& edit, const Vec3& offset) {
    transformFaces(level, edit, Affine(Eigen::Translation3f(offset)));
}

void extrudeFaces(Level& level, const FaceEdit& edit, const Vec3& offset) {
    if (!offset.isZero(0)) {
        checkInRange(std::array{offset}, level[edit.mesh]);
        editFaces(level, edit, [&](PolyMesh& mesh, const ChosenFaces& chosen) {
            return extrudeFaces(mesh, chosen.faces, offset, chosen.layerOf);
        });
    }
}

void deleteFaces(Level& level, const FaceEdit& edit) {
    editFaces(level, edit, removeChosen);
}

NodeId detachFaces(Level& level, const FaceEdit& edit) {
    FaceDraft left(level, edit);
    FaceDraft taken = left;
    plb::MeshBody body = *level[edit.mesh].mesh();
    body.name = freeName(level, body.name.text + "_part");
    body.flags &= plb::MeshBody::hasLodsFlag;
    body.scriptClass = body.editVars = {};
    body.collision.reset();
    const NodeId id = level.add(level[edit.mesh].parent, {body});
    left.change(removeChosen);
    left.store(level, edit.mesh, edit.progress);
    taken.change(keepChosen);
    taken.store(level, id, edit.progress);
    return id;
}

} // namespace psy
