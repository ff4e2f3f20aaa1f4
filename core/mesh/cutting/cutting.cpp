#include "core/mesh/cutting/cutting.h"

#include "core/mesh/cutting/combination.h"
#include "core/mesh/cutting/prism.h"
#include "core/mesh/cutting/shells.h"

#include <algorithm>
#include <cmath>

namespace psy {
namespace {

/// The largest face that a plane goes through, or else the largest.
const Face& mostCutFace(const PolyMesh& mesh, const Eigen::Hyperplane<float, 3>& plane) {
    return *std::ranges::max_element(*mesh.faces, {}, [&](const Face& face) {
        const auto isInFront = [&](const Corner& corner) { return plane.signedDistance(mesh.positionOf(corner)) > 0; };
        const auto corners = mesh.cornersOf(face);
        return std::pair(std::ranges::any_of(corners, isInFront) && !std::ranges::all_of(corners, isInFront),
                         mesh.normalOf(face).squaredNorm());
    });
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
    using csg::Vec3d;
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
    const Operand front = csg::prismLike(mesh, mostCutFace(mesh, plane), outline, (normal * 2 * radius).cast<float>());
    return subtracted(mesh, std::array{front}, progress).value_or(mesh);
}

} // namespace psy
