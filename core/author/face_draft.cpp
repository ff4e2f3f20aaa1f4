#include "core/author/face_draft.h"

#include "core/author/shape_record.h"
#include "core/base/error.h"
#include "core/mesh/derivation.h"
#include "core/mesh/matching.h"
#include "core/mesh/poly_edits.h"

namespace psy {
namespace {

const Node& editableMesh(const Level& level, NodeId id) {
    if (const auto refusal = faceEditRefusal(level, id)) {
        throw Error(*refusal);
    }
    return level[id];
}

} // namespace

FaceDraft::FaceDraft(const Level& level, const FaceEdit& edit) : m_drawn(editableMesh(level, edit.mesh)) {
    PolyMesh& mesh = m_drawn.mesh();
    const FaceTriangles chosen = edit.faces.empty() ? FaceTriangles() : m_drawn.atEveryDistance(edit.faces);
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

void FaceDraft::chooseInCollision(PolyMesh solid, std::span<const Triangle> places) {
    const FaceTriangles lying = trianglesLyingOn(solid, anySlot, places);
    m_chosenSolid.vertices = verticesOf(solid, lying);
    for (const u32 vertex : matchPoints(positionsOf(m_drawn.mesh(), m_chosen.vertices), *solid.positions)) {
        if (vertex != plb::noIndex) {
            m_chosenSolid.vertices.push_back(vertex);
        }
    }
    m_chosenSolid.faces = isolateFaces(solid, lying);
    m_chosenSolid.layerOf = [](u32) { return 0U; };
    m_solid = m_firstSolid = std::move(solid);
}

void FaceDraft::change(const FaceChange& change) {
    m_drawn.redraw(change(m_drawn.mesh(), m_chosen));
    if (m_solid && change(*m_solid, m_chosenSolid).empty()) {
        m_solid = m_firstSolid;
    }
}

void FaceDraft::store(Level& level, NodeId id, const Progress& progress) {
    m_drawn.forgetCollision();
    if (m_derivesCollision) {
        m_drawn.deriveCollision(level, id, progress);
    } else if (m_solid && *m_solid != m_firstSolid) {
        m_drawn.replaceCollision(level, id, *m_solid, progress);
    }
    m_drawn.store(level.edit(id));
    recordShape(level.edit(id), {});
}

Slots removeChosen(PolyMesh& mesh, const ChosenFaces& chosen) {
    return chosen.faces.empty() ? Slots() : removeFaces(mesh, chosen.faces);
}

} // namespace psy
