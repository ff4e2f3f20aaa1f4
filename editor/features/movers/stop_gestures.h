#pragma once

#include "editor/features/movers/mover_figure.h"
#include "editor/tools/manipulator.h"

/// The drags of a mover's own handles.
namespace psy {

/// Where the pointer is on the level plane through a point, or in a view from the side, on the upright one.
std::optional<Vec3> positionOnLevel(const Pointer& pointer, const Vec3& through);
/// An offset in a mover's frame, with each part of it in the world as a whole number of steps.
Vec3 offsetOnGrid(const MoverFigure& figure, const Vec3& offset, float step);

/// A door's stop stays on its line, a lift's goes up and down, and others stay level unless Shift is held. With
/// `inserted`, that stop is put in as `number` and then moved.
std::unique_ptr<Gesture> dragStop(const ToolOptions& options, const MoverFigure& figure, int number,
                                  const Pointer& press, const std::optional<MoverStop>& inserted = {});
/// Round the hinge.
std::unique_ptr<Gesture> dragTurn(const ToolOptions& options, const MoverFigure& figure, int number,
                                  const Pointer& press);
/// Across its axis. It clings to the sides and the middle of the mesh.
std::unique_ptr<Gesture> dragHinge(const ToolOptions& options, const MoverFigure& figure, const Pointer& press);

} // namespace psy
