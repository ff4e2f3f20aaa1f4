#include "core/author/editing/element_edits.h"

#include "core/author/editing/flat_triangles.h"
#include "core/author/editing/followers.h"
#include "core/author/mesh_faces.h"
#include "core/author/shape_record.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/editing/mesh_patch.h"
#include "core/mesh/poly_edits.h"

namespace psy {
namespace {

template <class... Operations>
bool isOneOf(const MeshOperation& operation) {
    return (std::holds_alternative<Operations>(operation) || ...);
}

/// Such an edit leaves the collision and the distant levels of detail as good as they were.
bool keepsTheSurface(const MeshOperation& operation) {
    using namespace mesh_op;
    const auto* subdivide = std::get_if<Subdivide>(&operation);
    return isOneOf<LoopCut, Knife, Shade, JoinTriangles, Triangulate>(operation) || (subdivide && !subdivide->smooth);
}

/// An extrusion by nothing makes walls with no area on purpose, to be pulled out afterwards.
bool isInPlace(const MeshOperation& operation) {
    const auto* extrude = std::get_if<mesh_op::Extrude>(&operation);
    return extrude && extrude->offset.isZero(0) && extrude->alongNormals == 0;
}

/// The faces that the draft is to choose at every distance and in the collision.
FaceIds facesToFollow(const Node& mesh, const MeshSelection& selection, const MeshOperation& operation) {
    if (selection.type == ElementType::Face) {
        const bool follows =
            isOneOf<mesh_op::Transform, mesh_op::Delete>(operation) || isPlainExtrusion(selection, operation);
        return follows ? selection.ids : FaceIds();
    }
    if (isOneOf<mesh_op::Delete>(operation) && mesh.mesh()) {
        const Topology topology = topologyOf(MeshFaces(mesh));
        return selectionOf(topology.mesh(), facesLostWith(topology, selection)).ids;
    }
    return {};
}

class ElementEditor {
public:
    ElementEditor(Level& level, const ElementEdit& edit, const MeshOperation& operation)
        : m_level(level), m_edit(edit), m_name(level[edit.mesh].name()),
          m_draft(level, {edit.mesh, facesToFollow(level[edit.mesh], edit.selection, operation),
                          edit.drawnOnly || isOneOf<mesh_op::Shade>(operation)}),
          m_drawn(m_draft.drawn()), m_result{edit.selection} {}

    EditedElements apply(const MeshOperation& operation) {
        const bool hasChosen = !m_draft.chosen().faces.empty();
        if (const auto* transform = std::get_if<mesh_op::Transform>(&operation)) {
            move(*transform);
        } else if (isOneOf<mesh_op::Delete>(operation)) {
            m_result.selection.ids.clear();
            if (hasChosen) {
                changeChosen(removeChosen);
            }
        } else if (hasChosen) {
            extrude(std::get<mesh_op::Extrude>(operation).offset);
        } else {
            rebuild(operation);
        }
        if (m_hasDroppedLevels) {
            forgetDistances(*m_level.edit(m_edit.mesh).mesh());
            m_result.notes << Tr::tr("'%1' has lost its distant levels of detail, which no longer matched it. Make "
                                     "them again when its shape is done.")
                                  .arg(m_name);
        }
        return m_result;
    }

private:
    void noteCollisionLeft() {
        m_result.notes << Tr::tr("The collision of '%1' has a shape of its own there, and has not followed this edit "
                                 "in full. To make it match, generate it again.")
                              .arg(m_name);
    }

    bool dropLevelsKeepingSelection() {
        const PolyMesh withLevels = m_drawn.mesh();
        const bool hadAny = dropDistantLevels(m_drawn);
        if (MeshSelection& selection = m_result.selection; hadAny && selection.type == ElementType::Edge) {
            selection.ids = namesOfEdges(m_drawn.mesh(), anySlot, endsOfEdges(withLevels, selection.ids));
        }
        return hadAny;
    }

    void move(const mesh_op::Transform& transform) {
        PolyMesh& mesh = m_drawn.mesh();
        const MeshSelection chosen = m_edit.selection.type == ElementType::Face
                                         ? MeshSelection{ElementType::Vertex, m_draft.chosen().vertices}
                                         : m_edit.selection;
        const std::vector<WeightedVertex> moved = movedVertices(mesh, chosen, transform.falloff, m_drawn.nearest());
        if (moved.empty() || transform.change.matrix() == Mat4::Identity()) {
            return;
        }
        if (m_draft.ownCollision() && !moveCollision(m_draft, moved, transform)) {
            noteCollisionLeft();
        }
        const Slots changed = moveVertices(mesh, moved, transform.change);
        m_drawn.redraw(changed);
        // Distant levels share their vertices with the nearest, and follow unless they have none of these.
        if (std::all_of(changed.begin(), changed.end(),
                        [&](u32 slot) { return m_drawn.slots[slot].model().lod == 1; })) {
            m_hasDroppedLevels = !changed.empty() && dropLevelsKeepingSelection();
        }
        for (const WeightedVertex& each : moved) {
            checkPlace((*mesh.positions)[each.vertex]);
        }
        m_draft.store(m_level, m_edit.mesh, m_edit.progress);
    }

    void extrude(const Vec3& offset) {
        checkPlace(offset);
        const std::size_t before = m_drawn.mesh().triangles->size();
        changeChosen([&](PolyMesh& mesh, const ChosenFaces& chosen) {
            const PolyMesh was = mesh;
            const bool isDrawn = &mesh == &m_drawn.mesh();
            MeshChange change{isDrawn ? m_result.selection : MeshSelection(),
                              extrudeFaces(mesh, chosen.faces, offset, chosen.layerOf)};
            checkTriangleCount(before, isDrawn ? mesh.triangles->size() : 0);
            if (!offset.isZero(0)) {
                removeFlatTriangles(mesh, was, change, isDrawn ? m_drawn.nearest() : anySlot);
            }
            if (isDrawn) {
                m_result.selection = change.selection;
            }
            return change.slots;
        });
    }

    void changeChosen(const FaceChange& change) {
        const bool levelsFollow = distantLevelsCoverChosen(m_draft);
        if (m_draft.ownCollision() && !collisionCoversChosen(m_draft)) {
            noteCollisionLeft();
        }
        m_draft.change(change);
        m_hasDroppedLevels = !levelsFollow && dropDistantLevels(m_drawn);
        m_draft.store(m_level, m_edit.mesh, m_edit.progress);
    }

    void rebuild(const MeshOperation& operation) {
        PolyMesh& mesh = m_drawn.mesh();
        const PolyMesh before = mesh;
        MeshChange change = applyOperation(mesh, m_edit.selection, operation, m_drawn.nearest());
        if (!isInPlace(operation)) {
            removeFlatTriangles(mesh, before, change, m_drawn.nearest());
        }
        m_drawn.redraw(change.slots);
        m_result.selection = change.selection;
        if (isOneOf<mesh_op::Shade>(operation)) {
            m_drawn.store(m_level.edit(m_edit.mesh));
            recordShape(m_level.edit(m_edit.mesh), {});
            return;
        }
        m_edit.progress.report(0);
        PolyMesh* collision = m_draft.ownCollision();
        if (collision && !patchCollision(*collision, before, mesh, m_drawn.nearest()) && !keepsTheSurface(operation)) {
            noteCollisionLeft();
        }
        m_hasDroppedLevels = !keepsTheSurface(operation) && dropLevelsKeepingSelection();
        m_draft.store(m_level, m_edit.mesh, m_edit.progress);
    }

    Level& m_level;
    const ElementEdit& m_edit;
    QString m_name;
    FaceDraft m_draft;
    MeshDraft& m_drawn;
    EditedElements m_result;
    bool m_hasDroppedLevels = false;
};

} // namespace

Topology topologyOf(const MeshFaces& faces) {
    return Topology(faces.mesh(), faces.nearest());
}

EditedElements editElements(Level& level, const ElementEdit& edit, const MeshOperation& operation) {
    const QString name = level[edit.mesh].name();
    ElementEditor editor(level, edit, operation);
    try {
        return editor.apply(operation);
    } catch (const Error& error) {
        throw Error(Tr::tr("%1: %2").arg(name, error.message()));
    }
}

} // namespace psy
