#include "core/author/editing/followers.h"

#include "core/mesh/derivation.h"
#include "core/mesh/editing/point_tree.h"
#include "core/mesh/matching.h"
#include "core/mesh/poly_edits.h"

namespace psy {
namespace {

double areaOfTriangles(std::span<const Triangle> triangles) {
    double sum = 0;
    for (const Triangle& corners : triangles) {
        sum += frontNormal(corners).norm() / 2;
    }
    return sum;
}

double areaOfFaces(const PolyMesh& mesh, const FaceIndices& faces, const SlotFilter& isWanted) {
    const PolyMesh part = withOnly(mesh, faces);
    return areaOfTriangles(placesOf(part, trianglesIn(part, isWanted)));
}

bool isSameArea(double a, double b) {
    return std::abs(a - b) <= 0.01 * std::max(a, b);
}

/// The triangles of the faces that the other mesh does not have in the same place.
std::vector<Triangle> trianglesNotIn(const PolyMesh& mesh, const PolyMesh& other, const SlotFilter& isWanted) {
    std::vector<Triangle> triangles;
    auto twin = other.faces->begin();
    for (const Face& face : *mesh.faces) {
        twin = std::find_if(twin, other.faces->end(), [&](const Face& each) { return each.id >= face.id; });
        bool isSame = twin != other.faces->end() && twin->id == face.id && twin->cornerCount == face.cornerCount;
        for (u32 at = 0; isSame && at < face.triangleCount(); ++at) {
            isSame = mesh.triangle(face, at) == other.triangle(*twin, at);
        }
        for (u32 at = 0; !isSame && at < face.triangleCount() && isWanted(face.slot); ++at) {
            triangles.push_back(mesh.triangle(face, at));
        }
    }
    return triangles;
}

Vec3 middleOfTriangle(const Triangle& corners) {
    return (corners[0] + corners[1] + corners[2]) / 3;
}

/// Whether the collision has a vertex wherever the new triangles are joined to the old mesh.
bool hasAnchorsFor(const PolyMesh& collision, const PolyMesh& before, const std::vector<Triangle>& added) {
    const std::span corners(added.front().data(), 3 * added.size());
    const std::vector<u32> inMesh = matchPoints(corners, *before.positions);
    const std::vector<u32> inCollision = matchPoints(corners, *collision.positions);
    return std::equal(inMesh.begin(), inMesh.end(), inCollision.begin(),
                      [](u32 drawn, u32 solid) { return drawn == plb::noIndex || solid != plb::noIndex; });
}

} // namespace

bool moveCollision(FaceDraft& draft, const std::vector<WeightedVertex>& moved, const mesh_op::Transform& transform) {
    PolyMesh& collision = *draft.ownCollision();
    std::vector<Vec3> places, chosen;
    for (const auto& [vertex, weight] : moved) {
        places.push_back((*draft.drawn().mesh().positions)[vertex]);
        if (weight >= 1) {
            chosen.push_back(places.back());
        }
    }
    std::vector<float> weights(collision.positions->size());
    if (transform.falloff.radius > 0 && !transform.falloff.connectedOnly) {
        for (const auto& [vertex, weight] : falloffWeightsAround(*collision.positions, chosen, transform.falloff)) {
            weights[vertex] = weight;
        }
    }
    for (const VertexId vertex : draft.chosenInCollision().vertices) {
        weights[vertex] = 1;
    }
    const std::vector<u32> twins = matchPoints(*collision.positions, places);
    std::vector<WeightedVertex> own;
    for (VertexId vertex = 0; vertex < weights.size(); ++vertex) {
        if (const float weight = twins[vertex] == plb::noIndex ? weights[vertex] : moved[twins[vertex]].weight;
            weight > 0) {
            own.push_back({vertex, weight});
        }
    }
    return !own.empty() && !moveVertices(collision, own, transform.change).empty();
}

bool patchCollision(PolyMesh& collision, const PolyMesh& before, const PolyMesh& after, const SlotFilter& isWanted) {
    const std::vector<Triangle> gone = trianglesNotIn(before, after, isWanted),
                                added = trianglesNotIn(after, before, isWanted);
    if (gone.empty() && added.empty()) {
        return true;
    }
    const FaceTriangles lying = trianglesLyingOn(collision, anySlot, gone);
    if (!isSameArea(areaOfTriangles(placesOf(collision, lying)), areaOfTriangles(gone)) ||
        (lying.empty() && (added.empty() || !hasAnchorsFor(collision, before, added)))) {
        return false;
    }
    // A new polygon has the ground of the nearest that it stands in for, or else of the nearest of all.
    const FaceTriangles models = lying.empty() ? trianglesIn(collision, anySlot) : lying;
    std::vector<Vec3> middles;
    for (const Triangle& corners : placesOf(collision, models)) {
        middles.push_back(middleOfTriangle(corners));
    }
    const PointTree tree(middles);
    PolyMesh left = collision;
    removeFaces(left, isolateFaces(left, lying));
    CollisionSoup soup = soupOf(left, anySlot);
    for (const Triangle& corners : added) {
        const auto model = tree.nearest(middleOfTriangle(corners), std::numeric_limits<float>::infinity());
        const auto first = static_cast<u32>(soup.vertices.size());
        soup.vertices.insert(soup.vertices.end(), corners.begin(), corners.end());
        soup.faces.push_back({{first, first + 1, first + 2}, collision[models[model ? model->first : 0].face].surface});
    }
    collision = collisionMesh(soup);
    return true;
}

bool collisionCoversChosen(FaceDraft& draft) {
    return isSameArea(areaOfFaces(*draft.ownCollision(), draft.chosenInCollision().faces, anySlot),
                      areaOfFaces(draft.drawn().mesh(), draft.chosen().faces, draft.drawn().nearest()));
}

bool distantLevelsCoverChosen(FaceDraft& draft) {
    MeshDraft& drawn = draft.drawn();
    u32 distant = 0;
    for (const MeshDraft::Slot& slot : drawn.slots) {
        distant |= slot.model().isNearestLod() ? 0 : slot.model().lod;
    }
    for (u32 level = 2; level <= distant; level *= 2) {
        const auto isShown = [&](u32 slot) {
            return drawn.slots[slot].model().lod == 0 || (drawn.slots[slot].model().lod & level) != 0;
        };
        if ((distant & level) != 0 && !isSameArea(areaOfFaces(drawn.mesh(), draft.chosen().faces, isShown),
                                                  areaOfFaces(drawn.mesh(), draft.chosen().faces, drawn.nearest()))) {
            return false;
        }
    }
    return true;
}

bool dropDistantLevels(MeshDraft& draft) {
    const FaceIndices distant = facesOf(trianglesIn(draft.mesh(), std::not_fn(draft.nearest())));
    if (distant.empty()) {
        return false;
    }
    draft.redraw(removeFaces(draft.mesh(), distant));
    for (MeshDraft::Slot& slot : draft.slots) {
        for (auto& fragment : slot.fragments) {
            if (fragment->isNearestLod() && fragment->lod != 0) {
                fragment.edit().lod = 0;
            }
        }
    }
    return true;
}

void forgetDistances(plb::MeshBody& mesh) {
    mesh.flags &= ~plb::MeshBody::hasLodsFlag;
    mesh.lodCount = 0;
    mesh.lodDistances.clear();
}

} // namespace psy
