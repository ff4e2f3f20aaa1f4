#include "core/mesh/cutting/cutting.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/mesh/cutting/combination.h"
#include "core/mesh/cutting/shells.h"
#include "core/mesh/matching.h"

#include <algorithm>
#include <cmath>

namespace psy {
namespace {

using csg::Vec3d;

/// A cutter that reaches from a flat polygon along `depth`, which leads behind it. It looks like a face of the mesh.
Operand prismLike(const PolyMesh& mesh, const Face& model, std::span<const Vec3> outline, const Vec3& depth) {
    const std::optional<TextureFrame> modelFrame = mesh.frameOf(model, 0);
    const float density = modelFrame ? std::max(modelFrame->u.norm(), modelFrame->v.norm()) : 0;
    Operand prism{{}, {model.slot}};
    const auto addSide = [&](const std::vector<VertexId>& vertices) {
        std::vector<Corner> corners;
        std::vector<Vec3> places;
        Geometry wedge =
            pickVertices(*mesh.wedges[model.slot], std::vector<u32>(vertices.size(), mesh.cornersOf(model)[0].wedge));
        for (const VertexId vertex : vertices) {
            corners.push_back({vertex, static_cast<u32>(prism.mesh.corners->size() + corners.size())});
            places.push_back((*prism.mesh.positions)[vertex]);
        }
        const Vec3 normal = polygonNormal(places).normalized();
        std::ranges::fill(wedge.normals, normal);
        prism.mesh.addWedges(0, wedge);
        prism.mesh.addFace({prism.mesh.nextFaceId, 0, model.surface,
                            worldFrame(normal, std::isnormal(density) ? density : 1 / unitsPerRepeat)},
                           corners);
    };
    std::vector<VertexId> top, bottom;
    for (const Vec3& corner : outline) {
        top.push_back(prism.mesh.addVertex(corner));
        bottom.push_back(prism.mesh.addVertex(corner + depth));
    }
    for (std::size_t from = 0; from < outline.size(); ++from) {
        const std::size_t to = (from + 1) % outline.size();
        addSide({top[to], top[from], bottom[from], bottom[to]});
    }
    addSide(top);
    addSide({bottom.rbegin(), bottom.rend()});
    return prism;
}

/// The largest face that a plane goes through, or else the largest.
const Face& mostCutFace(const PolyMesh& mesh, const Eigen::Hyperplane<float, 3>& plane) {
    return *std::ranges::max_element(*mesh.faces, {}, [&](const Face& face) {
        const auto isInFront = [&](const Corner& corner) { return plane.signedDistance(mesh.positionOf(corner)) > 0; };
        const auto corners = mesh.cornersOf(face);
        return std::pair(std::ranges::any_of(corners, isInFront) && !std::ranges::all_of(corners, isInFront),
                         mesh.normalOf(face).squaredNorm());
    });
}

/// Moves each face back, and says whether all of them got about that far and kept their shape.
bool shrink(PolyMesh& mesh, float distance) {
    const std::vector<Vec3> before = *mesh.positions;
    const std::vector<u32> numbers = numberPoints(before);
    std::vector<Vec3> places(before.size(), Vec3::Zero());
    for (std::size_t vertex = 0; vertex < before.size(); ++vertex) {
        places[numbers[vertex]] = before[vertex];
    }
    std::vector<CornerTriple> triangles;
    for (const Face& face : *mesh.faces) {
        for (u32 number = 0; number < face.triangleCount(); ++number) {
            const auto [a, b, c] = mesh.triangleCorners(face, number);
            triangles.push_back({numbers[a.vertex], numbers[b.vertex], numbers[c.vertex]});
        }
    }
    const std::vector<Vec3d> steps = csg::forwardSteps(places, triangles, 50);
    std::vector<Vec3>& positions = mesh.positions.edit();
    for (std::size_t vertex = 0; vertex < before.size(); ++vertex) {
        positions[vertex] -= (steps[numbers[vertex]] * distance).cast<float>();
    }
    return std::ranges::all_of(*mesh.faces, [&](const Face& face) {
        std::vector<Vec3> outline;
        for (const Corner& corner : mesh.cornersOf(face)) {
            outline.push_back(before[corner.vertex]);
        }
        const Vec3 normal = polygonNormal(outline).normalized();
        for (u32 corner = 0; corner < face.cornerCount; ++corner) {
            const auto [from, to] = mesh.edge(face, corner);
            if ((positions[to] - positions[from]).dot(before[to] - before[from]) < 0 ||
                (before[from] - positions[from]).dot(normal) < 0.7F * distance * normal.squaredNorm()) {
                return false;
            }
        }
        return mesh.normalOf(face).dot(normal) >= 0;
    });
}

/// What is left when a layer is taken from behind each face.
PolyMesh peeled(const PolyMesh& mesh, float thickness, const Progress& progress) {
    std::vector<Operand> layers;
    for (const Face& face : *mesh.faces) {
        for (u32 number = 0; number < face.triangleCount(); ++number) {
            const Triangle corners = mesh.triangle(face, number);
            layers.push_back(prismLike(mesh, face, corners, frontNormal(corners).normalized() * -thickness));
        }
    }
    return subtracted(mesh, layers, progress).value_or(mesh);
}

PolyMesh without(const PolyMesh& mesh, const PolyMesh& cutter, const Progress& progress) {
    return csg::combined(mesh, std::array{Operand{cutter, {}}}, csg::Operation::SubtractAsWound, progress)
        .value_or(mesh);
}

} // namespace

bool isClosed(const PolyMesh& mesh) {
    return std::ranges::all_of(csg::shellsOf(mesh).isClosed, std::identity());
}

std::optional<PolyMesh> subtracted(const PolyMesh& mesh, std::span<const Operand> cutters, const Progress& progress) {
    return cutters.empty() ? std::nullopt : csg::combined(mesh, cutters, csg::Operation::Subtract, progress);
}

PolyMesh united(const PolyMesh& mesh, std::span<const Operand> others, const Progress& progress) {
    return csg::combined(mesh, others, csg::Operation::Unite, progress).value_or(mesh);
}

PolyMesh clipped(const PolyMesh& mesh, const Eigen::Hyperplane<float, 3>& plane, const Progress& progress) {
    const Box3 bounds = csg::shellsOf(mesh).bounds;
    const double length = plane.normal().cast<double>().norm();
    if (bounds.isEmpty() || !std::isnormal(length) || !std::isfinite(plane.offset())) {
        return mesh;
    }
    const Vec3d normal = plane.normal().cast<double>() / length, middle = bounds.center().cast<double>();
    const double radius = 0.6 * bounds.diagonal().norm();
    const double height = std::clamp(normal.dot(middle) + plane.offset() / length, -radius, radius);
    const Vec3d foot = middle - normal * height, across = normal.unitOrthogonal() * radius, up = normal.cross(across);
    const std::array<Vec3, 4> outline{(foot - across - up).cast<float>(), (foot + across - up).cast<float>(),
                                      (foot + across + up).cast<float>(), (foot - across + up).cast<float>()};
    const Operand front = prismLike(mesh, mostCutFace(mesh, plane), outline, (normal * 2 * radius).cast<float>());
    return subtracted(mesh, std::array{front}, progress).value_or(mesh);
}

PolyMesh hollowed(const PolyMesh& mesh, float thickness, const Progress& progress) {
    const csg::Shells shells = csg::shellsOf(mesh);
    if (!isClosed(mesh) || shells.volume <= 0) {
        throw Error(Tr::tr("Only a closed solid can be made hollow."));
    }
    std::optional<PolyMesh> result;
    if (thickness > 0 && 2 * thickness < shells.bounds.sizes().minCoeff()) {
        PolyMesh inside = mesh;
        if (!shrink(inside, thickness)) {
            // Where the solid is too slight, the shrunken one is tangled. Only what is deep inside counts then.
            const PolyMesh core = peeled(mesh, thickness, progress.part(0, 0.6F));
            inside = without(core, without(core, inside, progress.part(0.6F, 0.7F)), progress.part(0.7F, 0.8F));
        }
        result = csg::combined(mesh, std::array{Operand{inside, {}}}, csg::Operation::SubtractAsWound,
                               progress.part(0.8F, 1));
    }
    if (!result || result->faceCount() == 0) {
        throw Error(Tr::tr("Walls %1 thick leave no room inside. Choose another thickness.").arg(thickness));
    }
    return *result;
}

} // namespace psy
