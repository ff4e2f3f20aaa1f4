#pragma once

#include "core/mesh/editing/face_geometry.h"

/// The curves of a bevel. Points are steps from the bevelled vertex, for a width of 1.
namespace psy {

/// The points between two that divide an arc evenly. It leaves each of them towards `corner`, and turns by `turn`
/// radians: it is part of a circle if the sides to the corner are equal and turn by as much.
std::vector<Vec3> arcBetween(const Vec3& from, const Vec3& corner, const Vec3& to, float turn, int segments);

/// The rounded surface over the gap that a bevel leaves at a vertex.
class BevelCap {
public:
    /// `tangents` are points of the rim, each with the normal of the face there. If a ball touches them all it is part
    /// of that ball. Otherwise it is a dome towards the vertex.
    BevelCap(std::span<const Vec3> rim, std::span<const Ray> tangents);

    /// A share of the way from its middle to a point of the rim.
    Vec3 towards(const Vec3& onRim, float share) const;

private:
    Vec3 m_middle, m_bulge = Vec3::Zero();
    std::optional<Vec3> m_ballCentre;
    float m_ballRadius = 0;
};

} // namespace psy
