#include "core/octree/overlap.h"

#include <algorithm>
#include <cmath>

namespace psy {
namespace {

using Quad = std::array<float, 4>;
constexpr Quad firstSigns{-1, 1, -1, 1};
constexpr Quad secondSigns{-1, -1, 1, 1};

/// The octants whose bit for `axis` is 0.
constexpr std::array<u8, 3> lowerOctants{0x55, 0x33, 0x0F};

/// Seen along one axis, with u and v the other two: the quadrants (u = 1, v = 2) that no edge's normal separates
/// from the triangle.
unsigned touchedQuadrants(const Triangle& p, int u, int v, float half, float reach) {
    std::array<int, 4> touched{1, 2, 4, 8};
    for (int edge = 0; edge < 3; ++edge) {
        const Vec3& from = p[edge];
        const Vec3& to = p[(edge + 1) % 3];
        const Vec3& opposite = p[(edge + 2) % 3];
        const float normalU = from[v] - to[v];
        const float normalV = to[u] - from[u];
        const float atEdge = normalU * from[u] + normalV * from[v];
        const float atOpposite = normalU * opposite[u] + normalV * opposite[v];
        const float radius = reach * (std::abs(normalU) + std::abs(normalV));
        const float low = std::min(atEdge, atOpposite) - radius;
        const float high = std::max(atEdge, atOpposite) + radius;
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            const float centre = half * (normalU * firstSigns[quadrant] + normalV * secondSigns[quadrant]);
            touched[quadrant] &= -(static_cast<int>(centre >= low) & static_cast<int>(centre <= high));
        }
    }
    return touched[0] | touched[1] | touched[2] | touched[3];
}

/// In doubles, since the normal of a long thin triangle is mostly cancellation.
unsigned octantsOnPlane(const Triangle& p, float half, float reach) {
    const Eigen::Vector3d base = p[0].cast<double>();
    const Eigen::Vector3d normal = (p[1].cast<double>() - base).cross(p[2].cast<double>() - base);
    const double offset = normal.dot(base);
    const double radius = reach * normal.cwiseAbs().sum();
    unsigned octants = 0;
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const double across = half * (normal.x() * firstSigns[quadrant] + normal.y() * secondSigns[quadrant]) - offset;
        octants |= static_cast<unsigned>(std::abs(across - half * normal.z()) <= radius) << quadrant;
        octants |= static_cast<unsigned>(std::abs(across + half * normal.z()) <= radius) << (quadrant + 4);
    }
    return octants;
}

/// For each axis, the octants that a set of quadrants seen along it stands for.
constexpr auto octantsOfQuadrants = [] {
    std::array<std::array<u8, 16>, 3> table{};
    for (int axis = 0; axis < 3; ++axis) {
        for (int quadrants = 0; quadrants < 16; ++quadrants) {
            for (int octant = 0; octant < 8; ++octant) {
                const int quadrant = (octant >> (axis + 1) % 3 & 1) | (octant >> (axis + 2) % 3 & 1) << 1;
                table[axis][quadrants] |= (quadrants >> quadrant & 1) << octant;
            }
        }
    }
    return table;
}();

} // namespace

u8 touchedOctants(const Triangle& corners, const Vec3& centre, float childEdge, float margin) {
    const Triangle p{corners[0] - centre, corners[1] - centre, corners[2] - centre};
    unsigned octants = 0xFF;
    for (int axis = 0; axis < 3; ++axis) {
        const float low = std::min({p[0][axis], p[1][axis], p[2][axis]}) - margin;
        const float high = std::max({p[0][axis], p[1][axis], p[2][axis]}) + margin;
        const unsigned lower = lowerOctants[axis];
        octants &= (low <= 0 && high >= -childEdge ? lower : 0) | (high >= 0 && low <= childEdge ? ~lower : 0);
    }
    const float half = childEdge / 2;
    const float reach = half + margin;
    octants &= octantsOnPlane(p, half, reach);
    octants &= octantsOfQuadrants[0][touchedQuadrants(p, 1, 2, half, reach)];
    octants &= octantsOfQuadrants[1][touchedQuadrants(p, 2, 0, half, reach)];
    octants &= octantsOfQuadrants[2][touchedQuadrants(p, 0, 1, half, reach)];
    return static_cast<u8>(octants);
}

} // namespace psy
