#pragma once

#include "editor/tools/tool.h"

/// What the tools share that take a click for each point.
namespace psy {

/// Whether the pointer is on the dot of a point in the world.
bool pointsAt(const Pointer& pointer, const Vec3& point);
void sketchClickedPoints(Sketch& sketch, std::span<const Vec3> points);

} // namespace psy
