#include "render/overlay.h"

#include <cmath>

namespace psy {

std::array<Vec3, 4> boxFace(const Box3& box, int axis, bool high) {
    const int first = 1 << (axis + (high ? 2 : 1)) % 3;
    const int second = 1 << (axis + (high ? 1 : 2)) % 3;
    const auto corner = [&](int bits) {
        return box.corner(static_cast<Box3::CornerType>(bits | static_cast<int>(high) << axis));
    };
    return {corner(0), corner(first), corner(first | second), corner(second)};
}

std::array<std::array<Vec3, 2>, 12> boxEdges(const Box3& box, const Affine& transform) {
    std::array<Vec3, 8> corners;
    for (int corner = 0; corner < 8; ++corner) {
        corners[corner] = transform * box.corner(static_cast<Box3::CornerType>(corner));
    }
    std::array<std::array<Vec3, 2>, 12> edges;
    std::size_t count = 0;
    for (int corner = 0; corner < 8; ++corner) {
        for (const int step : {1, 2, 4}) {
            if ((corner & step) == 0) {
                edges[count++] = {corners[corner], corners[corner | step]};
            }
        }
    }
    return edges;
}

void OverlayMesh::addTriangle(const Triangle& corners, Rgba colour) {
    triangles.insert(triangles.end(), {{corners[0], colour}, {corners[1], colour}, {corners[2], colour}});
}

void OverlayMesh::addBoxEdges(const Box3& box, Rgba colour, const Affine& transform) {
    for (const auto& [from, to] : boxEdges(box, transform)) {
        addLine(from, to, colour);
    }
}

void OverlayMesh::addBoxFaces(const Box3& box, Rgba colour, const Affine& transform) {
    for (int face = 0; face < 6; ++face) {
        const auto [a, b, c, d] = boxFace(box, face / 2, face % 2 == 1);
        addTriangle({transform * a, transform * b, transform * c}, colour);
        addTriangle({transform * a, transform * c, transform * d}, colour);
    }
}

void OverlayMesh::addCircle(const Vec3& centre, const Vec3& normal, float radius, Rgba colour) {
    constexpr int segments = 32;
    const Vec3 across = normal.unitOrthogonal() * radius;
    const Vec3 along = normal.normalized().cross(across);
    const auto at = [&](int step) -> Vec3 {
        return centre + across * std::cos(2 * pi * step / segments) + along * std::sin(2 * pi * step / segments);
    };
    for (int step = 0; step < segments; ++step) {
        addLine(at(step), at(step + 1), colour);
    }
}

void OverlayMesh::addArrow(const Vec3& from, const Vec3& to, Rgba colour) {
    const Vec3 back = (from - to) / 4;
    if (!(back.squaredNorm() > 0)) {
        return;
    }
    const Vec3 side = back.unitOrthogonal() * back.norm() / 2;
    const Vec3 up = back.normalized().cross(side);
    addLine(from, to, colour);
    for (const Vec3& barb : {side, up}) {
        addLine(to, to + back + barb, colour);
        addLine(to, to + back - barb, colour);
    }
}

void OverlayMesh::addSolidCapsule(const Vec3& feet, float radius, float height, Rgba colour) {
    constexpr int segments = 20;
    constexpr int capRings = 6;
    const auto at = [&](int ring, int segment) -> Vec3 {
        const bool upper = ring > capRings;
        const float latitude = pi / 2 * (ring - capRings - static_cast<int>(upper)) / capRings;
        const float longitude = 2 * pi * segment / segments;
        return feet + Vec3(0, upper ? height - radius : radius, 0) +
               radius * Vec3(std::cos(latitude) * std::cos(longitude), std::sin(latitude),
                             std::cos(latitude) * std::sin(longitude));
    };
    for (int ring = 0; ring <= 2 * capRings; ++ring) {
        for (int segment = 0; segment < segments; ++segment) {
            addTriangle({at(ring, segment), at(ring, segment + 1), at(ring + 1, segment)}, colour);
            addTriangle({at(ring, segment + 1), at(ring + 1, segment + 1), at(ring + 1, segment)}, colour);
        }
    }
}

OverlayItem veilOverlay() {
    OverlayMesh mesh;
    mesh.addTriangle({Vec3(-1, -1, 0.5F), Vec3(-1, 3, 0.5F), Vec3(3, -1, 0.5F)}, {24, 27, 34, 125});
    return {.mesh = std::move(mesh), .depth = OverlayItem::Depth::OnTop, .inClipSpace = true};
}

} // namespace psy
