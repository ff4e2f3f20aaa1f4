#include "render/grid.h"

#include <cmath>

namespace psy {
namespace {

/// Half the size of what the camera sees of the grid.
float gridScale(const Camera& camera) {
    return std::max(camera.halfHeight, 0.5F * camera.perspective * std::abs(camera.eye().y()));
}

float spacingExponent(const Camera& camera) {
    constexpr float closestPixels = 7;
    return std::log10(2 * gridScale(camera) / camera.size.y() * closestPixels);
}

} // namespace

int gridAxis(const Camera& camera) {
    return camera.perspective == 0 ? camera.alignedAxis().value_or(1) : 1;
}

float gridSpacing(const Camera& camera) {
    return std::pow(10.0F, std::ceil(spacingExponent(camera)));
}

OverlayItem gridOverlay(const Camera& camera) {
    const int normal = gridAxis(camera);
    const bool faceOn = camera.perspective == 0 && camera.alignedAxis();
    const float spacing = gridSpacing(camera);
    const float fineStrength = std::ceil(spacingExponent(camera)) - spacingExponent(camera);
    const float radius = gridScale(camera) * (faceOn ? std::max(camera.size.x() / camera.size.y(), 1.0F) : 6);
    Vec3 centre = camera.pivot;
    centre[normal] = 0;

    OverlayMesh mesh;
    for (const int turn : {1, 2}) {
        const int across = (normal + turn) % 3;
        const int along = (normal + 3 - turn) % 3;
        const auto first = static_cast<qint64>(std::floor((centre[across] - radius) / spacing));
        for (qint64 line = first; line <= first + static_cast<qint64>(2 * radius / spacing) + 1; ++line) {
            const bool major = line % 10 == 0;
            const float reach = major || faceOn ? radius : radius / 2;
            const float offset = std::abs(line * spacing - centre[across]) / reach;
            if (!faceOn && offset >= 1) {
                continue;
            }
            // A line is as strong just before the spacing changes as it is just after.
            const float strength =
                line == 0 ? 5
                          : std::min(2.0F, fineStrength + static_cast<int>(major) + static_cast<int>(line % 100 == 0));
            Rgba colour = line == 0 ? axisColours[along] : Rgba{190, 198, 214, 0};
            colour.a = static_cast<u8>(34 * strength * (faceOn ? 1 : 1 - offset));
            Rgba faded = colour;
            faded.a = faceOn ? colour.a : 0;
            Vec3 middle = centre;
            middle[across] = line * spacing;
            const Vec3 half = Vec3::Unit(along) * reach * (faceOn ? 1 : std::sqrt(1 - offset * offset));
            mesh.lines.insert(mesh.lines.end(),
                              {{middle - half, faded}, {middle, colour}, {middle, colour}, {middle + half, faded}});
        }
    }
    return {.mesh = std::move(mesh), .depth = faceOn ? OverlayItem::Depth::XRay : OverlayItem::Depth::Behind};
}

} // namespace psy
