#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/cutting/combination.h"
#include "core/mesh/cutting/prism.h"
#include "core/mesh/cutting/shells.h"
#include "core/mesh/face_queries.h"
#include "core/mesh/matching.h"

#include <algorithm>

namespace psy {
namespace csg {
namespace {

/// With each face moved back.
PolyMesh shrunken(PolyMesh mesh, float distance) {
    std::vector<Vec3>& positions = mesh.positions.edit();
    const std::vector<u32> alike = matchPoints(positions, positions);
    std::vector<CornerTriple> triangles;
    for (const auto& [face, number] : trianglesIn(mesh, anySlot)) {
        const auto [a, b, c] = mesh.triangleCorners(mesh[face], number);
        triangles.push_back({alike[a.vertex], alike[b.vertex], alike[c.vertex]});
    }
    const std::vector<Vec3d> steps = forwardSteps(positions, triangles, 50);
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
        positions[vertex] -= (steps[alike[vertex]] * distance).cast<float>();
    }
    return mesh;
}

/// Round the edges that shrinking has turned about, and the faces that it has turned over or not moved far enough.
BoxTree tanglesOf(const PolyMesh& mesh, const PolyMesh& inside, float distance) {
    const std::vector<Vec3>&before = *mesh.positions, &after = *inside.positions;
    BoxTree tangles;
    for (const Face& face : *mesh.faces) {
        const Vec3 normal = mesh.normalOf(face).normalized();
        const bool isOverturned = inside.normalOf(face).dot(normal) < 0;
        for (u32 corner = 0; corner < face.cornerCount; ++corner) {
            const auto [from, to] = mesh.edge(face, corner);
            if (isOverturned || (after[to] - after[from]).dot(before[to] - before[from]) < 0 ||
                (before[from] - after[from]).dot(normal) < 0.7F * distance * normal.squaredNorm()) {
                tangles.add(Box3(before[from]).extend(before[to]).extend(after[from]).extend(after[to]), 0);
            }
        }
    }
    tangles.build();
    return tangles;
}

/// Calls `visit(face, outline, depth)` with a prism for the gap between the layers behind each two faces that meet
/// in a valley.
void forEachMitre(const PolyMesh& mesh, float thickness, const auto& visit) {
    const std::vector<u32> alike = matchPoints(*mesh.positions, *mesh.positions);
    std::vector<EdgeId> edges;
    std::vector<const Face*> owners;
    for (const Face& face : *mesh.faces) {
        for (u32 corner = 0; corner < face.cornerCount; ++corner) {
            edges.emplace_back(alike[mesh.edge(face, corner).first], alike[mesh.edge(face, corner).second]);
            owners.push_back(&face);
        }
    }
    const std::vector<u32> opposites = oppositeEdges(edges);
    for (u32 edge = 0; edge < edges.size(); ++edge) {
        if (opposites[edge] > edge) {
            continue;
        }
        const Vec3& start = (*mesh.positions)[edges[edge].first];
        const Vec3 along = (*mesh.positions)[edges[edge].second] - start;
        const Vec3 one = mesh.normalOf(*owners[edge]).normalized();
        const Vec3 other = mesh.normalOf(*owners[opposites[edge]]).normalized();
        const Vec3 intoOne = along.normalized().cross(one), intoOther = other.cross(along.normalized());
        if (const float sine = other.dot(intoOne); sine > 0.05F) {
            // The mitre of a sharp valley would be long, so its tip is squared off.
            const float overhang = sine / std::max(sine, 1 + one.dot(other));
            std::vector<Vec3> outline{start, start - one * thickness, start - (one + intoOne * overhang) * thickness};
            if (one.dot(other) < -0.01F) {
                outline.emplace_back(start - (other + intoOther) * thickness);
            }
            outline.emplace_back(start - other * thickness);
            visit(*owners[edge], outline, along);
        }
    }
}

/// What is left when a layer is taken from behind the faces that are at tangles.
PolyMesh peeled(const PolyMesh& mesh, const BoxTree& tangles, float thickness, const Progress& progress) {
    std::vector<Operand> layers;
    const auto peel = [&](const Face& face, std::span<const Vec3> outline, const Vec3& depth) {
        Box3 box;
        for (const Vec3& corner : outline) {
            box.extend(corner).extend(corner + depth);
        }
        bool isAtTangle = false;
        tangles.forEachIn(box, [&](u32) { isAtTangle = true; });
        if (isAtTangle) {
            layers.push_back(prismLike(mesh, face, outline, depth));
        }
    };
    for (const Face& face : *mesh.faces) {
        const std::vector<Vec3> outline = mesh.outline(face);
        const FacePlane plane(mesh.triangle(face, 0));
        const bool isFlat = std::ranges::all_of(outline, [&](const Vec3& corner) { return plane.holds(corner); });
        for (u32 number = 0; !isFlat && number < face.triangleCount(); ++number) {
            const Triangle corners = mesh.triangle(face, number);
            peel(face, corners, frontNormal(corners).normalized() * -thickness);
        }
        if (isFlat) {
            peel(face, outline, polygonNormal(outline).normalized() * -thickness);
        }
    }
    forEachMitre(mesh, thickness, peel);
    return subtracted(mesh, layers, progress).value_or(mesh);
}

PolyMesh without(const PolyMesh& mesh, const PolyMesh& cutter, const Progress& progress) {
    return combined(mesh, std::array{Operand{cutter, {}}}, Operation::SubtractAsWound, progress).value_or(mesh);
}

PolyMesh cavityOf(const PolyMesh& mesh, float thickness, const Progress& progress) {
    PolyMesh inside = shrunken(mesh, thickness);
    const BoxTree tangles = tanglesOf(mesh, inside, thickness);
    if (tangles.items().empty()) {
        return inside;
    }
    // The solid is too slight in places, so only what is also deep enough inside it counts.
    const PolyMesh core = peeled(mesh, tangles, thickness, progress.part(0, 0.7F));
    return without(core, without(core, inside, progress.part(0.7F, 0.85F)), progress.part(0.85F, 1));
}

} // namespace
} // namespace csg

PolyMesh hollowed(const PolyMesh& mesh, float thickness, const Progress& progress) {
    const csg::Shells shells = csg::shellsOf(mesh);
    if (!isClosed(mesh) || shells.volume <= 0) {
        throw Error(Tr::tr("Only a closed solid can be made hollow."));
    }
    if (thickness > 0 && 2 * thickness < shells.bounds.sizes().minCoeff()) {
        PolyMesh walls =
            csg::without(mesh, csg::cavityOf(mesh, thickness, progress.part(0, 0.8F)), progress.part(0.8F, 1));
        if (walls.faces != mesh.faces && walls.faceCount() > 0) {
            return walls;
        }
    }
    throw Error(Tr::tr("Walls %1 thick leave no room inside. Choose another thickness.").arg(thickness));
}

} // namespace psy
