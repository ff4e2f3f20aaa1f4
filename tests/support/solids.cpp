#include "tests/support/solids.h"

#include <map>

namespace psy::test {

int openEdgeCount(const Geometry& geometry) {
    using Point = std::array<float, 3>;
    std::map<std::pair<Point, Point>, int> balance;
    for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
        const Triangle corners = geometry.triangle(face);
        for (int edge = 0; edge < 3; ++edge) {
            const Vec3& a = corners[edge];
            const Vec3& b = corners[(edge + 1) % 3];
            const Point from{a.x(), a.y(), a.z()};
            const Point to{b.x(), b.y(), b.z()};
            balance[std::minmax(from, to)] += from < to ? 1 : -1;
        }
    }
    int open = 0;
    for (const auto& [edge, count] : balance) {
        open += std::abs(count);
    }
    return open;
}

double volumeOf(const Geometry& geometry) {
    double volume = 0;
    for (std::size_t face = 0; face < geometry.triangleCount(); ++face) {
        volume += frontNormal(geometry.triangle(face)).dot(geometry.triangle(face)[0]) / 6;
    }
    return volume;
}

Geometry joinedGeometry(const Fragments& fragments) {
    Geometry joined;
    for (const auto& fragment : fragments) {
        append(joined, unpackFragment(*fragment));
    }
    return joined;
}

Geometry collisionGeometry(const Node& mesh) {
    Geometry geometry;
    if (const plb::Collision* collision = mesh.collision()) {
        geometry.positions = collision->vertices;
        for (const plb::Polygon& polygon : collision->polygons) {
            geometry.indices.insert(geometry.indices.end(), polygon.vertices.begin(), polygon.vertices.end());
        }
    }
    return geometry;
}

} // namespace psy::test
