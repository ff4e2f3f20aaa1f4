#include "editor/features/shapes/path_clicks.h"

#include "render/overlay.h"

namespace psy {

bool pointsAt(const Pointer& pointer, const Vec3& point) {
    constexpr float reachPixels = 7;
    const auto pixel = pointer.camera.project(point);
    return pixel && (*pixel - pointer.pixel).norm() < reachPixels;
}

void sketchClickedPoints(Sketch& sketch, std::span<const Vec3> points) {
    for (std::size_t at = 0; at < points.size(); ++at) {
        if (at > 0) {
            sketch.line(points[at - 1], points[at], toColour(hoverColour), 2);
        }
        sketch.dot(points[at], toColour(hoverColour));
    }
}

} // namespace psy
