#include "core/mesh/reshaping.h"

#include "core/geometry/vertex_picker.h"
#include "core/mesh/face_queries.h"
#include "core/mesh/matching.h"

#include <algorithm>

namespace psy {
namespace {

/// A mesh with the faces of the new shape, placed as nearly as can be where the old shape's were.
struct Guide {
    PolyMesh mesh;
    Box3 box;
};

Guide guideFor(const PolyMesh& made, const Shape& oldShape, const Shape& shape) {
    Shape between = shape;
    between.min = oldShape.min;
    between.max = oldShape.max;
    between.thickness = oldShape.thickness;
    between.path = oldShape.path;
    PolyMesh mesh = shapeMesh(between);
    const auto isSame = [](const Corner& a, const Corner& b) { return a.vertex == b.vertex; };
    return std::ranges::equal(*mesh.corners, *made.corners, isSame) ? Guide{std::move(mesh), validShape(between).box()}
                                                                    : Guide{made, shape.box()};
}

/// Finds the old triangles that were where those of a guide are.
class Origins {
public:
    Origins(const Guide& guide, const std::vector<Triangle>& old, const Box3& oldBox)
        : m_guide(guide), m_twins(matchTriangles(placesOf(guide.mesh, trianglesIn(guide.mesh, anySlot)), old)) {
        for (const Triangle& corners : old) {
            const Place place = placeOf(corners, oldBox);
            m_places.push_back({rankOf(place), place, static_cast<u32>(m_places.size())});
        }
        std::ranges::sort(m_places, {}, &Ranked::rank);
        // Triangles that rounding has made the same must not both take one's id.
        std::vector<u8> isTaken(old.size());
        for (u32& twin : m_twins) {
            twin = twin == plb::noIndex || std::exchange(isTaken[twin], 1) ? plb::noIndex : twin;
        }
    }

    bool isExact(const Face& face) const {
        const auto twins = std::span(m_twins).subspan(face.firstTriangle, face.triangleCount());
        return std::ranges::find(twins, plb::noIndex) == twins.end();
    }

    /// One for each triangle. Unless each has a twin, they all take the one that is nearest to any of them.
    std::vector<u32> of(const Face& face) const {
        if (isExact(face)) {
            return {m_twins.begin() + face.firstTriangle, m_twins.begin() + face.firstTriangle + face.triangleCount()};
        }
        std::pair nearest(std::numeric_limits<float>::infinity(), 0U);
        for (u32 triangle = 0; triangle < face.triangleCount(); ++triangle) {
            const Place place = placeOf(m_guide.mesh.triangle(face, triangle), m_guide.box);
            const float rank = rankOf(place);
            const auto isTooFar = [&](const Ranked& old) {
                nearest = std::min(nearest, std::pair((old.place - place).squaredNorm(), old.triangle));
                return (old.rank - rank) * (old.rank - rank) > nearest.first;
            };
            const auto middle = std::ranges::lower_bound(m_places, rank, {}, &Ranked::rank);
            for (auto old = middle; old != m_places.end() && !isTooFar(*old); ++old) {
            }
            for (auto old = middle; old != m_places.begin() && !isTooFar(*--old);) {
            }
        }
        std::vector<u32> all(face.triangleCount(), nearest.second);
        return all;
    }

private:
    /// The centre, then the normal, as if the shape filled a unit box.
    using Place = Eigen::Matrix<float, 6, 1>;
    struct Ranked {
        float rank;
        Place place;
        u32 triangle;
    };

    /// Places are at least as far apart as their ranks, so only those of a like rank need be compared.
    static float rankOf(const Place& place) {
        return place.dot((Place() << 0.5F, 0.43F, 0.57F, 0.23F, 0.29F, 0.19F).finished());
    }

    static Place placeOf(Triangle corners, const Box3& box) {
        for (Vec3& corner : corners) {
            corner = (corner - box.min()).cwiseQuotient(box.sizes().cwiseMax(1));
        }
        return (Place() << (corners[0] + corners[1] + corners[2]) / 3, frontNormal(corners).normalized()).finished();
    }

    const Guide& m_guide;
    std::vector<u32> m_twins;
    std::vector<Ranked> m_places;
};

/// A face of the new mesh, which is one of the shape's or a triangle of one.
struct PlannedFace {
    /// Its id is noIndex if it takes after none.
    Face face;
    std::vector<Corner> corners;
};

std::vector<PlannedFace> planFaces(const PolyMesh& made, const Guide& guide, const PolyMesh& old,
                                   const CollisionSoup& collision, const Box3& oldBox, const Box3& box) {
    const Affine stretch = stretchBetween(oldBox, box);
    const FaceTriangles oldTriangles = trianglesIn(old, anySlot);
    const Origins drawn(guide, placesOf(old, oldTriangles), oldBox);
    const Origins solid(guide, placesOf(collision), oldBox);
    std::vector<PlannedFace> plan;
    for (const Face& face : *made.faces) {
        const std::vector<u32> origins = drawn.of(face);
        std::vector<u32> surfaces = solid.of(face);
        for (u32& surface : surfaces) {
            surface = collision.faces.empty() ? 0 : collision.faces[surface].surface;
        }
        const auto add = [&](u32 triangle, std::span<const Corner> corners) {
            const auto [oldIndex, oldTriangle] = oldTriangles[origins[triangle]];
            const Face& was = old[oldIndex];
            const bool isAsLarge = corners.size() == was.cornerCount;
            const FaceId id = isAsLarge ? was.id : was.triangleId(oldTriangle);
            const bool keepsId = drawn.isExact(face) && (isAsLarge || corners.size() == 3);
            const auto frame = inheritedFrame(face.frame, was.frame, old.triangle(was, oldTriangle),
                                              made.triangle(face, triangle), stretch);
            plan.push_back(
                {{keepsId ? id : plb::noIndex, was.slot, surfaces[triangle], frame}, {corners.begin(), corners.end()}});
        };
        const auto isAsFirst = [&](u32 origin) { return oldTriangles[origin].face == oldTriangles[origins[0]].face; };
        if (std::ranges::all_of(origins, isAsFirst) &&
            std::ranges::count(surfaces, surfaces[0]) == std::ssize(surfaces)) {
            add(0, made.cornersOf(face));
            continue;
        }
        for (u32 triangle = 0; triangle < face.triangleCount(); ++triangle) {
            add(triangle, made.triangleCorners(face, triangle));
        }
    }
    std::ranges::stable_sort(plan, {}, [](const PlannedFace& planned) { return planned.face.id; });
    return plan;
}

/// Puts the shape's vertices into a mesh that has the old ones, and returns the id of each.
std::vector<VertexId> placeVertices(PolyMesh& mesh, const PolyMesh& made, const Guide& guide, const PolyMesh& old) {
    const std::vector<VertexId> used = verticesOf(old, trianglesIn(old, anySlot));
    std::vector<VertexId> ids = matchPoints(*guide.mesh.positions, positionsOf(old, used));
    for (std::size_t vertex = 0; vertex < ids.size(); ++vertex) {
        const Vec3& position = (*made.positions)[vertex];
        ids[vertex] = ids[vertex] == plb::noIndex ? mesh.addVertex(position) : used[ids[vertex]];
        mesh.positions.edit()[ids[vertex]] = position;
    }
    return ids;
}

} // namespace

PolyMesh reshaped(const PolyMesh& old, const CollisionSoup& oldCollision, const Shape& oldShape, const Shape& shape,
                  const Vec3& scale) {
    const PolyMesh made = shapeMesh(shape, scale);
    const Guide guide = guideFor(made, oldShape, shape);
    PolyMesh mesh = old.withoutFaces();
    const std::vector<VertexId> vertices = placeVertices(mesh, made, guide, old);
    std::vector pickers(old.wedges.size(), VertexPicker(made.wedges[0]->positions.size()));
    for (auto& [face, corners] : planFaces(made, guide, old, oldCollision, oldShape.box(), shape.box())) {
        for (Corner& corner : corners) {
            corner = {vertices[corner.vertex], pickers[face.slot].pick(corner.wedge)};
        }
        face.id = face.id == plb::noIndex ? mesh.nextFaceId : face.id;
        mesh.addFace(face, corners);
    }
    for (u32 slot = 0; slot < pickers.size(); ++slot) {
        mesh.wedges[slot] = pickVertices(*made.wedges[0], pickers[slot].picked());
    }
    return mesh;
}

} // namespace psy
