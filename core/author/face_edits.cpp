#include "core/author/face_edits.h"

#include "core/author/mesh_draft.h"
#include "core/author/place_edits.h"
#include "core/author/shape_record.h"
#include "core/base/error.h"
#include "core/level/queries.h"
#include "core/mesh/derivation.h"
#include "core/mesh/matching.h"
#include "core/mesh/poly_edits.h"
#include "core/mesh/vertex_moves.h"

#include <map>

namespace psy {
namespace {

/// What an edit is for, in one polygon mesh.
struct ChosenFaces {
    FaceIndices faces;
    std::vector<VertexId> vertices;
    /// The same for the slots of one level of detail.
    std::function<u32(u32)> layerOf;
};
using FaceChange = std::function<Slots(PolyMesh&, const ChosenFaces&)>;

/// The faces of a mesh and its collision, while they are being edited.
class FaceDraft {
public:
    FaceDraft(const Level& level, const FaceEdit& edit) : m_drawn(editable(level, edit.mesh)) {
        PolyMesh& mesh = m_drawn.mesh();
        const FaceTriangles chosen = m_drawn.atEveryDistance(edit.faces);
        std::vector<u32> layers;
        layers.reserve(m_drawn.slots.size());
        for (const MeshDraft::Slot& slot : m_drawn.slots) {
            layers.push_back(slot.model().isNearestLod() ? 0 : slot.model().lod);
        }
        m_chosen.vertices = verticesOf(mesh, chosen);
        m_chosen.faces = isolateFaces(mesh, chosen);
        m_chosen.layerOf = [layers](u32 slot) { return layers[slot]; };

        const CollisionSoup collision = edit.drawnOnly ? CollisionSoup() : m_drawn.collision(level, edit.mesh);
        m_derivesCollision = !collision.faces.empty() && m_drawn.readCollision(collision);
        if (!collision.faces.empty() && !m_derivesCollision) {
            chooseInCollision(collisionMesh(collision), placesOf(mesh, trianglesNamed(mesh, edit.faces)));
        }
    }

    bool isEmpty() const { return m_chosen.faces.empty(); }

    void apply(const FaceChange& change, Level& level, NodeId id, const Progress& progress) {
        m_drawn.redraw(change(m_drawn.mesh(), m_chosen));
        m_drawn.forgetCollision();
        if (m_derivesCollision) {
            m_drawn.deriveCollision(level, id, progress);
        } else if (m_solid && !change(*m_solid, m_chosenSolid).empty()) {
            m_drawn.replaceCollision(level, id, *m_solid, progress);
        }
        m_drawn.store(level.edit(id));
        recordShape(level.edit(id), {});
    }

private:
    static const Node& editable(const Level& level, NodeId id) {
        if (const auto refusal = faceEditRefusal(level, id)) {
            throw Error(*refusal);
        }
        return level[id];
    }

    /// Takes the polygons that lie on the faces, and any vertex that is where one of theirs is.
    void chooseInCollision(PolyMesh solid, std::span<const Triangle> places) {
        const FaceTriangles lying = trianglesLyingOn(solid, anySlot, places);
        m_chosenSolid.vertices = verticesOf(solid, lying);
        for (const u32 vertex : matchPoints(positionsOf(m_drawn.mesh(), m_chosen.vertices), *solid.positions)) {
            if (vertex != plb::noIndex) {
                m_chosenSolid.vertices.push_back(vertex);
            }
        }
        m_chosenSolid.faces = isolateFaces(solid, lying);
        m_chosenSolid.layerOf = [](u32) { return 0U; };
        m_solid = std::move(solid);
    }

    MeshDraft m_drawn;
    ChosenFaces m_chosen;
    bool m_derivesCollision = false;
    /// Collision that is not just what is drawn is a mesh of its own, which gets the same edit.
    std::optional<PolyMesh> m_solid;
    ChosenFaces m_chosenSolid;
};

void editFaces(Level& level, const FaceEdit& edit, const FaceChange& change) {
    if (FaceDraft draft(level, edit); !draft.isEmpty()) {
        draft.apply(change, level, edit.mesh, edit.progress);
    }
}

void checkInRange(std::span<const Vec3> points, const Node& mesh) {
    if (!std::all_of(points.begin(), points.end(), [](const Vec3& point) { return point.norm() < 1e9F; })) {
        throw Error(Tr::tr("'%1' cannot be placed there: the numbers are too large.").arg(mesh.name()));
    }
}

Slots removeChosen(PolyMesh& mesh, const ChosenFaces& chosen) {
    return chosen.faces.empty() ? Slots() : removeFaces(mesh, chosen.faces);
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
    left.apply(removeChosen, level, edit.mesh, edit.progress);
    taken.apply(keepChosen, level, id, edit.progress);
    return id;
}

} // namespace psy
