#include "core/author/cutting/solid_edits.h"

#include "core/author/cutting/cutters.h"
#include "core/author/cutting/dug_terrain.h"
#include "core/author/cutting/finished_level.h"
#include "core/author/cutting/modified_mesh.h"
#include "core/author/editing/followers.h"
#include "core/author/face_edits.h"
#include "core/author/shape_record.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/level/collision_edits.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/mesh/derivation.h"
#include "core/mesh/poly_edits.h"
#include "core/mesh/vertex_moves.h"

namespace psy {
namespace {

using ClipPlane = Eigen::Hyperplane<float, 3>;

/// A mesh's nearest faces after its deformers, while they are being replaced.
class SolidDraft {
public:
    SolidDraft(const SolidEdit& edit, NodeId id) : draft(editable(edit.level, id)), m_edit(edit), m_id(id) {
        const CollisionSoup collision = draft.collision(edit.level, id);
        isSolid = !collision.faces.empty();
        if (isSolid && !draft.readCollision(collision)) {
            ownCollision = uncutFaces(collisionMesh(collision), draft.deformers).untraced();
        }
        faces = uncutFaces(draft.mesh(), draft.deformers).untraced();
        faces = withOnly(faces, facesOf(trianglesIn(faces, draft.nearest())));
    }

    void requireClosed() const {
        if (faces.faceCount() == 0 || !isClosed(faces)) {
            throw Error(Tr::tr("'%1' is not a closed solid.").arg(name()));
        }
    }

    void dropOwnCollision() {
        if (std::exchange(ownCollision, std::nullopt)) {
            m_edit.notes.append(Tr::tr("The collision of '%1' was made again from its faces.").arg(name()));
        }
    }

    void store() {
        Level& level = m_edit.level;
        dropLevelsOfDetail();
        faces.wedges.resize(draft.slots.size());
        draft.mesh() = faces;
        draft.deformers.clear();
        draft.redrawAll();
        draft.forgetCollision();
        if (ownCollision) {
            draft.replaceCollision(level, m_id, *ownCollision, m_edit.progress);
        } else if (isSolid) {
            draft.deriveCollision(level, m_id, m_edit.progress);
        }
        draft.store(level.edit(m_id));
        recordShape(level.edit(m_id), {});
    }

    MeshDraft draft;
    PolyMesh faces;
    bool isSolid = false;
    std::optional<PolyMesh> ownCollision;

private:
    static const Node& editable(const Level& level, NodeId id) {
        if (const auto refusal = faceEditRefusal(level, id)) {
            throw Error(*refusal);
        }
        if (cutsItself(level[id])) {
            throw Error(
                Tr::tr("'%1' is a terrain. Cut it with a cutter, or shape it with brushes.").arg(level[id].name()));
        }
        return level[id];
    }

    QString name() const { return m_edit.level[m_id].name(); }

    void dropLevelsOfDetail() {
        if (std::ranges::all_of(draft.slots, [](const auto& slot) { return slot.model().lod == 0; })) {
            return;
        }
        for (MeshDraft::Slot& slot : draft.slots) {
            slot.fragments.front().edit().lod = 0;
        }
        forgetDistances(*m_edit.level.edit(m_id).mesh());
        m_edit.notes.append(Tr::tr("'%1' lost its levels of detail. Make them again.").arg(name()));
    }

    const SolidEdit& m_edit;
    NodeId m_id;
};

bool passesThrough(const ClipPlane& plane, const PolyMesh& mesh) {
    const auto liesAt = [&](float side) {
        return std::ranges::any_of(*mesh.corners, [&](const Corner& corner) {
            return side * plane.signedDistance(mesh.positionOf(corner)) > 0.01F;
        });
    };
    return liesAt(1) && liesAt(-1);
}

void keepBehind(const SolidEdit& edit, NodeId mesh, const ClipPlane& plane) {
    SolidDraft solid(edit, mesh);
    solid.faces = clipped(solid.faces, plane, edit.progress);
    if (solid.ownCollision) {
        solid.ownCollision = clipped(*solid.ownCollision, plane, edit.progress);
    }
    solid.store();
}

/// The cutters that take something from each mesh.
std::map<NodeId, NodeIds> cuttersByMesh(const Level& level) {
    std::map<NodeId, NodeIds> cutters;
    for (const NodeId id : nodesOfKind(level, NodeKind::Mesh)) {
        NodeIds own = cutsItself(level[id]) ? diggersOf(level, id) : cuttersOf(level[id]);
        std::erase_if(own, [&](NodeId cutter) { return !isCutter(level.find(cutter)); });
        if (!own.empty()) {
            cutters[id] = std::move(own);
        }
    }
    return cutters;
}

void spare(Level& level, NodeId cutter, NodeId mesh) {
    Cutter settings = level[cutter].components.get<Cutter>();
    settings.spares.push_back({mesh});
    level.edit(cutter).components.set(settings);
}

} // namespace

void makeSolid(Level& level, NodeId cutter) {
    if (isCutter(&level[cutter])) {
        level.edit(cutter).components.remove<Cutter>();
    }
}

NodeIds applyCuts(const SolidEdit& edit, std::span<const NodeId> meshes) {
    Level& level = edit.level;
    const Level before = level;
    std::map<NodeId, NodeIds> cutters = cuttersByMesh(before), cut;
    for (const auto& [mesh, own] : cutters) {
        for (const NodeId cutter : own) {
            cut[cutter].push_back(mesh);
        }
    }
    std::set<NodeId> applied(meshes.begin(), meshes.end());
    for (const NodeId id : meshes) {
        applied.insert(cut[id].begin(), cut[id].end());
    }
    std::erase_if(applied, [&](NodeId id) {
        return (!isModified(before[id]) && !cutters.contains(id)) || isCutter(&before[id]);
    });
    const CutterIndex index(before);
    std::set<NodeId> spent;
    for (const NodeId id : applied) {
        if (cutsItself(before[id])) {
            stopCuttingItself(level.edit(id));
            // It no longer needs a part for each tile.
            setCollision(
                level, std::array{id}, [&](const Node&) { return collisionSoup(before, id); }, edit.progress);
            edit.notes.append(Tr::tr("'%1' keeps its cuts, and is now a plain mesh that the terrain brushes cannot "
                                     "sculpt. Undo makes it a terrain again.")
                                  .arg(before[id].name()));
        } else {
            ModifiedMesh(before, id, index.reaching(id, uncutBounds(before[id])), true, edit.progress).apply(level);
        }
        for (const NodeId cutter : cutters[id]) {
            spare(level, cutter, id);
            if (std::ranges::all_of(cut[cutter], [&](NodeId other) { return applied.contains(other); })) {
                spent.insert(cutter);
            }
        }
    }
    for (const NodeId cutter : spent) {
        NodeIds held = *level[cutter].children;
        if (!held.empty() && !reparentRefusal(level, held, level[cutter].parent)) {
            reparentNodes(level, held, level[cutter].parent);
        }
    }
    if (!spent.empty()) {
        removeNodes(level, NodeIds(spent.begin(), spent.end()));
    }
    return {applied.begin(), applied.end()};
}

void joinSolids(const SolidEdit& edit, std::span<const NodeId> meshes) {
    Level& level = edit.level;
    if (meshes.size() < 2) {
        throw Error(Tr::tr("Select two or more solids to join."));
    }
    // One that holds the first would take it along when it goes.
    NodeId kept = meshes.front();
    for (const NodeId id : meshes) {
        kept = isWithin(level, kept, id) ? id : kept;
    }
    SolidDraft joined(edit, kept);
    joined.requireClosed();
    joined.dropOwnCollision();
    const Affine toKept = worldTransform(level, kept).inverse();
    std::vector<Operand> others;
    NodeIds going(meshes.begin(), meshes.end()), held;
    std::erase(going, kept);
    for (const NodeId id : going) {
        if (isCutter(&level[id]) != isCutter(&level[kept])) {
            throw Error(Tr::tr("A cutter can be joined only to other cutters."));
        }
        SolidDraft other(edit, id);
        other.requireClosed();
        other.dropOwnCollision();
        joined.isSolid = joined.isSolid || other.isSolid;
        Operand& operand = others.emplace_back(Operand{other.faces, {}});
        transformPolyMesh(operand.mesh, toKept * worldTransform(level, id));
        for (const MeshDraft::Slot& slot : other.draft.slots) {
            operand.slots.push_back(slotLike(joined.draft.slots, 0, slot, 0));
        }
        std::ranges::copy_if(*level[id].children, std::back_inserter(held), [&](NodeId child) {
            return !isCollisionPart(level[child]) && std::ranges::count(going, child) == 0;
        });
    }
    joined.faces = united(joined.faces, others, edit.progress);
    joined.store();
    reparentNodes(level, held, kept);
    removeNodes(level, going);
    level.remapReferences([&](NodeId id) { return std::ranges::count(going, id) > 0 ? kept : id; });
}

void makeHollow(const SolidEdit& edit, NodeId mesh, float thickness) {
    SolidDraft solid(edit, mesh);
    solid.requireClosed();
    solid.dropOwnCollision();
    Vec3 scale = worldTransform(edit.level, mesh).linear().colwise().norm();
    scale = scale.isOnes(1e-5F) ? Vec3::Ones() : scale;
    transformPolyMesh(solid.faces, Affine(Eigen::Scaling(scale)));
    solid.faces = hollowed(solid.faces, thickness, edit.progress);
    transformPolyMesh(solid.faces, Affine(Eigen::Scaling(scale)).inverse());
    solid.store();
}

NodeIds clipMesh(const SolidEdit& edit, NodeId mesh, const ClipPlane& plane, ClipKeeps keeps) {
    ClipPlane back;
    back.coeffs() = worldTransform(edit.level, mesh).matrix().transpose() * plane.coeffs();
    back.normalize();
    if (!back.coeffs().allFinite() || !passesThrough(back, SolidDraft(edit, mesh).faces)) {
        return {mesh};
    }
    const ClipPlane front(-back.normal(), -back.offset());
    NodeIds kept{mesh};
    if (keeps == ClipKeeps::Both) {
        const NodeIds copies = duplicateNodes(edit.level, kept);
        const NodeId copy = *std::ranges::find_if(copies, [&](NodeId id) { return edit.level[id].mesh(); });
        NodeIds held = *edit.level[copy].children;
        std::erase_if(held, [&](NodeId id) { return isCollisionPart(edit.level[id]); });
        edit.level.erase(held);
        keepBehind(edit, kept.emplace_back(copy), front);
    }
    keepBehind(edit, mesh, keeps == ClipKeeps::Front ? front : back);
    return kept;
}

} // namespace psy
