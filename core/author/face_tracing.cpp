#include "core/author/face_tracing.h"

#include "core/mesh/deformation.h"

namespace psy {

PolyMesh tracedFaces(PolyMesh mesh, std::span<const Deformer> deformers, const Progress& progress) {
    u32 index = 0;
    for (Face& face : mesh.faces.edit()) {
        face.surface = index++;
    }
    return deformers.empty() ? mesh : deformed(mesh, deformers, progress);
}

std::optional<FaceTriangle> triangleUnder(const PolyMesh& mesh, const SlotFilter& isWanted, const Triangle& corners) {
    const Vec3 middle = (corners[0] + corners[1] + corners[2]) / 3;
    const Vec3 normal = frontNormal(corners).normalized();
    const float slack = 0.05F + 1e-5F * middle.norm();
    // A middle that lies on an edge must not slip between two triangles.
    constexpr float growth = 1.001F;
    for (const FaceTriangle& each : trianglesIn(mesh, isWanted)) {
        Triangle own = mesh.triangle(mesh[each.face], each.triangle);
        const Vec3 centre = (own[0] + own[1] + own[2]) / 3;
        for (Vec3& corner : own) {
            corner = centre + (corner - centre) * growth;
        }
        if (frontNormal(own).normalized().dot(normal) > 0.9F &&
            rayDistanceToTriangle({middle + slack * normal, -normal}, own).value_or(2 * slack) < 2 * slack) {
            return each;
        }
    }
    return {};
}

Box3 boundsOfFaces(const PolyMesh& mesh) {
    Box3 box;
    for (const Corner& corner : *mesh.corners) {
        box.extend(mesh.positionOf(corner));
    }
    return box;
}

} // namespace psy
