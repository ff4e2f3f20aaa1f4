#pragma once

#include "editor/tools/tool.h"

/// Where the pointer is on a line, a plane or a circle, in either projection.
namespace psy {

/// How far along a line from `origin` the pointer is. Nothing past the line's vanishing point, or if it is seen end-on.
std::optional<float> positionOnLine(const Pointer& pointer, const Vec3& origin, const Vec3& direction);

/// Nothing past the plane's horizon, or if it is seen edge-on.
std::optional<Vec3> positionOnPlane(const Pointer& pointer, const Vec3& origin, const Vec3& normal);

/// Follows the pointer round an axis, through any number of turns. If the circle is seen nearly edge-on, it follows
/// the pointer along the circle's near side instead.
class CircleConstraint {
public:
    CircleConstraint(const Pointer& press, const Vec3& centre, const Vec3& axis, float radiusPixels);

    /// The angle since the press, anticlockwise about the axis.
    float follow(const Pointer& pointer);
    /// From the centre towards where the circle was grabbed.
    const Vec3& startDirection() const { return m_start; }

private:
    Vec3 directionAt(const Pointer& pointer) const;

    Vec3 m_centre, m_axis, m_start;
    Vec2 m_pressPixel;
    /// Radians for each pixel moved, if the circle is edge-on.
    std::optional<Vec2> m_edgeOnRate;
    float m_angleRadians = 0;
};

} // namespace psy
