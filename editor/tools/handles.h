#pragma once

#include "editor/tools/sketch.h"

namespace psy {

/// The length of a manipulator's arms, and the radius of its rings.
inline constexpr float armLengthPixels = 96;

/// A part of a manipulator that can be grabbed, as it lies on the screen.
struct Handle {
    enum class Form { Line, Arrow, Knobbed, Area, Dot, FaintArea };

    int id;
    Form form;
    QColor colour;
    /// A polyline, the corners of an area, or one point for a dot.
    std::vector<Vec2> pixels;
};

/// Lines and dots win over areas, and earlier areas over later ones.
std::optional<int> handleAt(std::span<const Handle> handles, const Vec2& pixel);
void sketchHandle(Sketch& sketch, const Handle& handle, bool highlighted);

/// An arm along an axis, or nothing if the axis points so nearly at the viewer that dragging it would be wild.
std::optional<Handle> armHandle(const Camera& camera, const Vec3& origin, const Vec3& direction, int axis,
                                Handle::Form form);
std::vector<Vec2> circlePixels(const Vec2& centre, float radius);
std::vector<Vec2> projectAll(const Camera& camera, std::span<const Vec3> points);

} // namespace psy
