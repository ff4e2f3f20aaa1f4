#include "editor/tools/handles.h"

#include "editor/tools/picker.h"
#include "render/overlay.h"

#include <QPolygonF>
#include <cmath>

namespace psy {
namespace {

constexpr float grabPixels = 9;

bool isArea(const Handle& handle) {
    return handle.form == Handle::Form::Area || handle.form == Handle::Form::FaintArea;
}

bool areaContains(const Handle& handle, const Vec2& pixel) {
    QPolygonF polygon;
    for (const Vec2& corner : handle.pixels) {
        polygon.append(toPoint(corner));
    }
    return polygon.containsPoint(toPoint(pixel), Qt::WindingFill);
}

} // namespace

std::optional<int> handleAt(std::span<const Handle> handles, const Vec2& pixel) {
    std::optional<int> found;
    float nearest = grabPixels;
    for (const Handle& handle : handles) {
        float distance = grabPixels;
        if (isArea(handle)) {
            // Inside a solid area, only a line that is nearly under the pointer wins.
            const float inside = handle.form == Handle::Form::Area ? 2.5F : grabPixels - 0.1F;
            distance = areaContains(handle, pixel) ? inside : grabPixels;
        }
        for (std::size_t at = 0; at < handle.pixels.size() && !isArea(handle); ++at) {
            distance = std::min(distance, distanceToSegment(pixel, handle.pixels[at],
                                                            handle.pixels[std::min(at + 1, handle.pixels.size() - 1)]));
        }
        if (distance < nearest) {
            nearest = distance;
            found = handle.id;
        }
    }
    return found;
}

void sketchHandle(Sketch& sketch, const Handle& handle, bool highlighted) {
    const QColor colour = highlighted ? QColor(255, 236, 120) : handle.colour;
    const std::vector<Vec2>& pixels = handle.pixels;
    if (handle.form == Handle::Form::Dot) {
        sketch.dot(pixels.front(), colour, highlighted ? 7.5F : 6);
    } else if (handle.form == Handle::Form::FaintArea) {
        sketch.polygon(pixels, withAlpha(handle.colour, highlighted ? 40 : 0), withAlpha(handle.colour, 50));
    } else if (handle.form == Handle::Form::Area) {
        sketch.polygon(pixels, withAlpha(colour, highlighted ? 170 : 90), colour);
    } else if (handle.form == Handle::Form::Line) {
        sketch.polyline(pixels, colour, highlighted ? 4 : 2.5F);
    } else {
        const Vec2& tip = pixels.back();
        const Vec2 along = (tip - pixels.front()).normalized();
        const Vec2 across(-5.5F * along.y(), 5.5F * along.x());
        const Vec2 base = tip - along * (handle.form == Handle::Form::Arrow ? 17 : 11);
        const Vec2 tipWidth = handle.form == Handle::Form::Arrow ? Vec2::Zero() : across;
        sketch.polyline(std::array{pixels.front(), base}, colour, highlighted ? 4 : 2.5F);
        sketch.polygon(std::array<Vec2, 4>{base + across, tip + tipWidth, tip - tipWidth, base - across}, colour,
                       QColor(0, 0, 0, 90));
    }
}

std::optional<Handle> armHandle(const Camera& camera, const Vec3& origin, const Vec3& direction, int axis,
                                Handle::Form form) {
    const Vec3 arm = direction * armLengthPixels * camera.unitsPerPixel(origin);
    const auto ends = camera.projectSegment(origin + arm * 0.16F, origin + arm);
    if (!ends || std::abs(direction.dot(camera.directionTo(origin))) > 0.97F) {
        return {};
    }
    return Handle{axis, form, toColour(axisColours[axis]), {ends->begin(), ends->end()}};
}

std::vector<Vec2> circlePixels(const Vec2& centre, float radius) {
    constexpr int segments = 64;
    std::vector<Vec2> pixels;
    for (int step = 0; step <= segments; ++step) {
        pixels.emplace_back(centre +
                            radius * Vec2(std::cos(2 * pi * step / segments), std::sin(2 * pi * step / segments)));
    }
    return pixels;
}

std::vector<Vec2> projectAll(const Camera& camera, std::span<const Vec3> points) {
    std::vector<Vec2> pixels;
    for (const Vec3& point : points) {
        if (const auto pixel = camera.project(point)) {
            pixels.push_back(*pixel);
        }
    }
    return pixels;
}

} // namespace psy
