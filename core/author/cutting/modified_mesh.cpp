#include "core/author/cutting/modified_mesh.h"

#include "core/author/face_tracing.h"
#include "core/author/shape_record.h"
#include "core/level/collision_edits.h"
#include "core/mesh/derivation.h"

namespace psy {
namespace {

/// Adds the faces of `more`, which has the same slots.
void appendLevel(PolyMesh& mesh, const PolyMesh& more) {
    const auto firstVertex = static_cast<u32>(mesh.positions->size());
    std::ranges::copy(*more.positions, std::back_inserter(mesh.positions.edit()));
    std::map<u32, u32> firstWedges;
    for (Face face : *more.faces) {
        if (!firstWedges.contains(face.slot)) {
            firstWedges[face.slot] = mesh.addWedges(face.slot, *more.wedges[face.slot]);
        }
        std::vector<Corner> corners;
        for (const auto& [vertex, wedge] : more.cornersOf(face)) {
            corners.push_back({firstVertex + vertex, firstWedges[face.slot] + wedge});
        }
        face.id = mesh.nextFaceId;
        mesh.addFace(face, corners, more.trianglesOf(face));
    }
}

/// Stores a draft that is no longer modified, with the collision that it had as one.
void storePlain(Level& level, NodeId id, MeshDraft& draft, bool withCollision) {
    const Modification was = std::exchange(draft.modified, std::nullopt).value();
    draft.redrawAll();
    draft.forgetCollision();
    if (withCollision && was.isSolid && was.collision.faceCount() == 0) {
        draft.deriveCollision(level, id);
    } else if (withCollision) {
        draft.replaceCollision(level, id, was.isSolid ? was.collision : SavedPolyMesh());
    }
    draft.store(level.edit(id));
}

} // namespace

ModifiedMesh::ModifiedMesh(const Level& level, NodeId id, std::span<const CutterReach> reaches, bool withCollision,
                           const Progress& progress)
    : m_id(id), m_withCollision(withCollision), m_isCutter(isCutter(&level[id])), m_draft(level[id]),
      m_wasModified(m_draft.modified), m_slots(m_draft.slots) {
    readSolidity(level);
    Modification& modified = *m_draft.modified;
    const CutFaces whole = uncutFaces(m_draft.mesh(), m_draft.deformers, progress);
    const Box3 box = boundsOfFaces(whole.mesh);
    modified.uncutBox = box.isEmpty() ? std::vector<Vec3>() : std::vector{box.min(), box.max()};
    if (!m_isCutter) {
        if (withCollision && modified.collision.faceCount() > 0) {
            m_solid = uncutFaces(modified.collision, m_draft.deformers, progress);
        }
        std::vector<TracedCutter> cutters = tracedCutters(level, reaches);
        spareIfSwallowed(box.isEmpty() ? modified.collision : whole.mesh, cutters);
        m_levels = cutEveryLevel(whole, cutters, m_slots, progress);
        if (m_solid) {
            m_solid = cutFaces(std::move(*m_solid), cutters, nullptr, progress);
        }
    }
    modified.cutBy.clear();
    for (const NodeId cutter : cutBy()) {
        modified.cutBy.push_back({cutter});
    }
    m_isModified = m_isCutter || !m_draft.deformers.empty() || !modified.cutBy.empty();
    if (m_isModified) {
        pack();
    }
    if (m_isModified && !m_isCutter && withCollision && modified.isSolid) {
        m_collision = buildCollisions(soupOf(solid().untraced(), anySlot), level.conventions,
                                      level[id].components.get<OctreeSettings>(), progress);
    }
}

void ModifiedMesh::readSolidity(const Level& level) {
    if (m_wasModified) {
        return;
    }
    Modification modified;
    if (m_withCollision) {
        const CollisionSoup collision = m_draft.collision(level, m_id);
        modified.isSolid = !collision.faces.empty();
        if (modified.isSolid && !m_draft.readCollision(collision)) {
            modified.collision = {collisionMesh(collision)};
        }
    }
    m_draft.forgetCollision();
    m_draft.modified = std::move(modified);
}

NodeIds ModifiedMesh::cutBy() const {
    std::set<NodeId> all;
    for (const CutFaces& each : m_levels) {
        all.insert(each.cutBy.begin(), each.cutBy.end());
    }
    if (m_solid) {
        all.insert(m_solid->cutBy.begin(), m_solid->cutBy.end());
    }
    return {all.begin(), all.end()};
}

void ModifiedMesh::pack() {
    std::vector<const PolyMesh*> holders(m_slots.size());
    for (const CutFaces& each : m_levels) {
        for (const Face& face : *each.mesh.faces) {
            holders[face.slot] = &each.mesh;
        }
    }
    std::vector<MeshDraft::Slot> packed = m_slots;
    parallelFor(packed.size(), [&](std::size_t index) {
        MeshDraft::Slot& slot = packed[index];
        slot.hasNewUvs = true;
        if (holders[index]) {
            slot.pack(*holders[index], static_cast<u32>(index));
        } else {
            slot.fragments = {emptiedFragment(slot.model())};
        }
        slot.hasNewUvs = slot.hasNewFaces = false;
        slot.isRepacked = true;
    });
    for (std::size_t index = m_draft.slots.size(); index < packed.size(); ++index) {
        if (holders[index]) {
            std::ranges::copy(packed[index].fragments, std::back_inserter(m_draft.gained));
        }
    }
    packed.resize(m_draft.slots.size());
    m_draft.slots = std::move(packed);
}

void ModifiedMesh::store(Level& level) {
    if (!m_isModified && !m_wasModified) {
        return;
    }
    const bool changesKind = m_isModified != m_wasModified;
    const std::optional<Shape> shape = changesKind ? shapeOf(level[m_id]) : std::nullopt;
    if (m_isModified) {
        m_draft.store(level.edit(m_id));
        if (m_withCollision || m_isCutter) {
            attachCollision(level, m_id, m_collision);
        }
    } else {
        storePlain(level, m_id, m_draft, m_withCollision);
    }
    if (changesKind) {
        recordShape(level.edit(m_id), shape);
    }
}

void ModifiedMesh::apply(Level& level) {
    if (!m_isModified || m_isCutter) {
        return;
    }
    PolyMesh all = m_levels.front().untraced();
    all.wedges.resize(m_slots.size());
    for (const CutFaces& distant : std::span(m_levels).subspan(1)) {
        appendLevel(all, distant.untraced());
    }
    if (m_solid) {
        m_draft.modified->collision = {m_solid->untraced()};
        m_draft.modified->isSolid = m_solid->mesh.faceCount() > 0;
    }
    m_draft.mesh() = std::move(all);
    m_draft.slots = m_slots;
    m_draft.gained.clear();
    m_draft.deformers.clear();
    storePlain(level, m_id, m_draft, true);
    recordShape(level.edit(m_id), {});
}

void unmodify(Level& level, NodeId id) {
    if (MeshDraft draft(level[id]); draft.modified) {
        const std::optional<Shape> shape = shapeOf(level[id]);
        storePlain(level, id, draft, true);
        recordShape(level.edit(id), shape);
    }
}

} // namespace psy
