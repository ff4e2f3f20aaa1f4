#include "core/mesh/editing/face_geometry.h"

namespace psy {

FacePoint locateInFace(const PolyMesh& mesh, u32 face, const Vec3& point) {
    const Vec3 normal = mesh.normalOf(mesh[face]);
    FacePoint best;
    float bestDepth = -std::numeric_limits<float>::infinity();
    for (u32 triangle = 0; triangle < mesh[face].triangleCount(); ++triangle) {
        const auto [a, b, c] = mesh.triangle(mesh[face], triangle);
        const float whole = frontNormal({a, b, c}).dot(normal);
        if (!(whole > 0) || !hasArea({a, b, c})) {
            continue;
        }
        const float ofB = frontNormal({a, point, c}).dot(normal) / whole;
        const float ofC = frontNormal({a, b, point}).dot(normal) / whole;
        if (const Vec3 weights(1 - ofB - ofC, ofB, ofC); weights.allFinite() && weights.minCoeff() > bestDepth) {
            bestDepth = weights.minCoeff();
            best = {triangle, weights};
        }
    }
    return best;
}

Vec3 unitNormal(const PolyMesh& mesh, u32 face) {
    return mesh.normalOf(mesh[face]).normalized();
}

Vec3 directionOf(const Topology& topology, u32 side) {
    const auto [from, to] = topology.ends(side);
    return (topology.position(to) - topology.position(from)).normalized();
}

Vec3 inwardOf(const Topology& topology, u32 side) {
    return directionOf(topology, side).cross(unitNormal(topology.mesh(), topology.faceOf(side))).normalized();
}

Vec3 mitreOf(const Vec3& first, const Vec3& second) {
    return (first + second) / std::max(1 + first.dot(second), 0.01F);
}

Vec3 meanOf(std::span<const Vec3> points) {
    Eigen::Vector3d sum = Eigen::Vector3d::Zero();
    for (const Vec3& point : points) {
        sum += point.cast<double>();
    }
    return (sum / static_cast<double>(points.size())).cast<float>();
}

bool isShadedSmooth(const PolyMesh& mesh, u32 face) {
    const std::vector<Vec3>& normals = mesh.wedges[mesh[face].slot]->normals;
    const auto corners = mesh.cornersOf(mesh[face]);
    return !normals.empty() && std::any_of(corners.begin(), corners.end(), [&](const Corner& corner) {
        return (normals[corner.wedge] - normals[corners[0].wedge]).squaredNorm() > 1e-4F;
    });
}

float safeTravel(std::span<const MovingPoint> polygon, float wanted) {
    constexpr float margin = 0.99F;
    for (std::size_t at = 0; at < polygon.size(); ++at) {
        const MovingPoint &from = polygon[at], &to = polygon[(at + 1) % polygon.size()];
        const Vec3 side = to.start - from.start;
        if (const float closing = (from.velocity - to.velocity).dot(side); closing > 0) {
            wanted = std::min(wanted, margin * side.squaredNorm() / closing);
        }
    }
    std::vector<Vec3> points(polygon.size());
    const auto placeAt = [&](float travel) {
        std::transform(polygon.begin(), polygon.end(), points.begin(),
                       [&](const MovingPoint& point) { return Vec3(point.start + travel * point.velocity); });
    };
    placeAt(0);
    const Vec3 normal = polygonNormal(points);
    const auto isSound = [&](float travel) {
        placeAt(travel);
        return polygonNormal(points).dot(normal) > 0 && coversOnce(points, triangulate(points));
    };
    if (isSound(wanted)) {
        return wanted;
    }
    float sound = 0, unsound = wanted;
    for (int step = 0; step < 10; ++step) {
        const float middle = (sound + unsound) / 2;
        (isSound(middle) ? sound : unsound) = middle;
    }
    // One that is crossed from the start sets no limit.
    return sound > 0 ? margin * sound : wanted;
}

} // namespace psy
