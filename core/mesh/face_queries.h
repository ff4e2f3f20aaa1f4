#pragma once

#include "core/mesh/poly_mesh.h"
#include "core/octree/collision_builder.h"

#include <functional>
#include <map>

namespace psy {

/// One triangle of the face at an index.
struct FaceTriangle {
    u32 face;
    u32 triangle;
    auto operator<=>(const FaceTriangle&) const = default;
};
/// In rising order.
using FaceTriangles = std::vector<FaceTriangle>;
using SlotFilter = std::function<bool(u32)>;
inline bool anySlot(u32 /*slot*/) {
    return true;
}

/// An id names a whole face or one of its triangles. Those that the mesh does not have are left out.
FaceTriangles trianglesNamed(const PolyMesh& mesh, std::span<const FaceId> ids);
/// The fewest ids that name just these.
FaceIds idsOf(const PolyMesh& mesh, const FaceTriangles& triangles);
FaceTriangles trianglesIn(const PolyMesh& mesh, const SlotFilter& isWanted);
std::vector<Triangle> placesOf(const PolyMesh& mesh, const FaceTriangles& triangles);
std::vector<Triangle> placesOf(const CollisionSoup& soup);
std::vector<Vec3> positionsOf(const PolyMesh& mesh, std::span<const VertexId> vertices);
/// Of the vertices that the named faces use.
std::vector<Vec3> cornerPositions(const PolyMesh& mesh, std::span<const FaceId> ids);
FaceIndices facesOf(const FaceTriangles& triangles);
std::map<u32, FaceIndices> facesBySlot(const PolyMesh& mesh, const FaceIndices& faces);
/// Each once, in rising order.
std::vector<VertexId> verticesOf(const PolyMesh& mesh, const FaceTriangles& triangles);
/// The edges of the triangles that no other of them runs back along.
std::vector<EdgeId> outlineOf(const PolyMesh& mesh, const FaceTriangles& triangles);

/// The triangle of a slot that has exactly these corners.
std::optional<FaceTriangle> findTriangle(const PolyMesh& mesh, u32 slot, const Triangle& corners);

/// The triangles that lie on others and look the same way, however those divide the surface.
FaceTriangles trianglesLyingOn(const PolyMesh& mesh, const SlotFilter& isWanted, std::span<const Triangle> others);

/// A triangle's plane, with room for rounding.
class FacePlane {
public:
    explicit FacePlane(const Triangle& corners) : m_origin(corners[0]), m_normal(frontNormal(corners).normalized()) {}

    bool holds(const Vec3& point) const {
        return std::abs(m_normal.dot(point - m_origin)) < 0.01F + 1e-4F * (point - m_origin).cwiseAbs().maxCoeff();
    }
    /// It must look the same way too.
    bool holds(const Triangle& corners) const {
        return holds(corners[0]) && holds(corners[1]) && holds(corners[2]) &&
               frontNormal(corners).normalized().dot(m_normal) > 0.9F;
    }

private:
    Vec3 m_origin, m_normal;
};

/// What a user sees as one side: the face of a triangle, and all that join it edge to edge in that triangle's plane.
/// If that plane has more than `mostInPlane` faces, it is only the one.
FaceIds flatPatch(const PolyMesh& mesh, const SlotFilter& isWanted, FaceTriangle seed,
                  std::size_t mostInPlane = SIZE_MAX);

} // namespace psy
