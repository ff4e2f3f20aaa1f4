#pragma once

#include "editor/tools/camera_rig.h"
#include "editor/tools/sketch.h"

/// The axes in a view's corner, which turn the camera.
namespace psy {

struct ViewManipulatorPart {
    enum class Kind { Axis, Projection, Ball };

    Kind kind = Kind::Ball;
    int axis = 0;
    bool positive = false;

    bool operator==(const ViewManipulatorPart&) const = default;
};

/// The other top corner has the view's name, so what else goes there starts this far down.
inline constexpr int belowViewName = 36;

/// What it takes of the top right corner.
QSize viewManipulatorRoom(const Camera& camera);
Vec2 viewManipulatorPosition(const Camera& camera, const ViewManipulatorPart& part);
std::optional<ViewManipulatorPart> viewManipulatorPartAt(const Camera& camera, const Vec2& pixel);
/// An axis that already faces the viewer turns the view round.
void clickViewManipulator(CameraRig& rig, const ViewManipulatorPart& part);
void sketchViewManipulator(Sketch& sketch, const std::optional<ViewManipulatorPart>& hovered);

} // namespace psy
