#include "core/author/cutting/collision_keeping.h"

#include "core/author/cutting/modified_mesh.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/level/collision_edits.h"
#include "core/mesh/derivation.h"
#include "core/mesh/matching.h"
#include "core/octree/join.h"

namespace psy {
namespace {

/// For each face of `soup`, its like in `other`. Nothing unless the two have the same triangles.
std::optional<std::vector<u32>> twinsIn(const CollisionSoup& soup, const CollisionSoup& other) {
    if (soup.faces.size() != other.faces.size()) {
        return {};
    }
    std::vector<u32> twins = matchTriangles(placesOf(soup), placesOf(other));
    return std::ranges::count(twins, plb::noIndex) == 0 ? std::optional(std::move(twins)) : std::nullopt;
}

void editDraft(Level& level, NodeId id, const std::function<void(MeshDraft&)>& change) {
    MeshDraft draft(level[id]);
    change(draft);
    draft.store(level.edit(id));
}

/// A cutter starts to have ground of its own with what its sides have had so far.
void giveOwnGround(Level& level, NodeId cutter, u32 surface) {
    Cutter settings = level[cutter].components.get<Cutter>();
    if (!std::exchange(settings.hasOwnGround, true)) {
        level.edit(cutter).components.set(settings);
        editDraft(level, cutter, [&](MeshDraft& draft) {
            for (Face& face : draft.mesh().faces.edit()) {
                face.surface = surface;
            }
        });
    }
}

/// `painted` has the polygons whose surface changed.
NodeIds keepPaint(const Level& before, Level& level, NodeId id, const CollisionSoup& painted) {
    const ModifiedMesh derived(before, id, CutterIndex(before).reaching(id, uncutBounds(before[id])), true);
    const CollisionSoup traced = soupOf(derived.solid().mesh, anySlot);
    const std::vector<u32> twins = matchTriangles(placesOf(painted), placesOf(traced));
    std::map<NodeId, std::map<u32, u32>> surfaces;
    for (std::size_t at = 0; at < twins.size(); ++at) {
        if (twins[at] == plb::noIndex) {
            continue;
        }
        const FaceOrigin& origin = derived.solid().origins[traced.faces[twins[at]].surface];
        if (isCutter(level.find(origin.cutter))) {
            giveOwnGround(level, origin.cutter, origin.surface);
        } else if (origin.cutter != noNode) {
            continue;
        }
        surfaces[origin.cutter == noNode ? id : origin.cutter][origin.face] = painted.faces[at].surface;
    }
    NodeIds changed;
    for (const auto& [owner, byFace] : surfaces) {
        editDraft(level, owner, [&, owner = owner, &byFace = byFace](MeshDraft& draft) {
            const bool isApart = owner == id && draft.modified->collision.faceCount() > 0;
            std::vector<Face>& faces = (isApart ? draft.modified->collision : draft.mesh()).faces.edit();
            for (const auto& [face, surface] : byFace) {
                faces[face].surface = surface;
            }
        });
        changed.push_back(owner);
    }
    return changed;
}

bool hasSamePieces(const Level& before, const Level& level, NodeId id) {
    const auto piecesIn = [&](const Level& from) {
        std::vector pieces{from[id].collision()};
        for (const NodeId child : *from[id].children) {
            if (isCollisionPart(from[child])) {
                pieces.push_back(from[child].collision());
            }
        }
        return pieces;
    };
    return piecesIn(before) == piecesIn(level);
}

} // namespace

NodeIds keepCollisionEdit(const Level& before, Level& level, NodeId id) {
    if (hasSamePieces(before, level, id)) {
        return {};
    }
    const CollisionSoup was = collisionSoup(before, id), now = collisionSoup(level, id);
    if (const auto twins = twinsIn(now, was)) {
        CollisionSoup painted{now.vertices, {}};
        for (std::size_t at = 0; at < now.faces.size(); ++at) {
            if (now.faces[at].surface != was.faces[(*twins)[at]].surface) {
                painted.faces.push_back(now.faces[at]);
            }
        }
        return painted.faces.empty() ? NodeIds() : keepPaint(before, level, id, painted);
    }
    CollisionSoup drawn = drawnSoup(*level[id].mesh());
    weldSoup(drawn);
    if (!now.faces.empty() && !twinsIn(now, drawn)) {
        throw Error(Tr::tr("The collision of '%1' follows its cuts and deformers, so this change would be lost. "
                           "Apply the cuts first.")
                        .arg(level[id].name()));
    }
    editDraft(level, id, [&](MeshDraft& draft) {
        draft.modified->isSolid = !now.faces.empty();
        draft.modified->collision = {};
    });
    return {};
}

} // namespace psy
