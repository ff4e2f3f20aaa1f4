#include "editor/tools/rotate_tool.h"

#include "core/base/tr.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "editor/tools/snapping.h"
#include "render/overlay.h"

#include <cmath>

namespace psy {
namespace {

constexpr float ringPixels = armLengthPixels * 0.9F;
constexpr float viewRingPixels = armLengthPixels * 1.1F;

std::vector<Vec3> arcPoints(const Vec3& centre, const Vec3& axis, const Vec3& start, float radians) {
    const int segments = std::max(2, static_cast<int>(std::abs(radians) * 12));
    std::vector<Vec3> points;
    for (int step = 0; step <= segments; ++step) {
        points.emplace_back(centre + Eigen::AngleAxisf(radians * step / segments, axis) * start);
    }
    return points;
}

/// Exact at quarter turns, so that a box turned by 90° stays on the grid.
Mat3 turnOf(float degrees, const Vec3& axis) {
    const Eigen::Array33d turn =
        Eigen::AngleAxisd(degrees * std::numbers::pi / 180, axis.cast<double>().normalized()).toRotationMatrix();
    return (turn.abs() < 1e-12).select(0, turn).cast<float>();
}

class RotateGesture : public Gesture {
public:
    RotateGesture(const ToolOptions& options, const SelectionFrame& frame, int handle, const Pointer& press)
        : m_options(options), m_centre(frame.origin), m_handle(handle), m_pressPixel(press.pixel),
          m_axis(handle < RotateTool::viewRing ? frame.axes.col(handle).eval() : (-press.camera.forward()).eval()),
          m_circle(press, m_centre, m_axis, ringPixels) {}

    QString label() const override { return Tr::tr("Rotate"); }
    QString hint() const override { return snapKeyHint(m_options); }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        if (m_handle == RotateTool::trackball) {
            const Vec2 moved = pointer.pixel - m_pressPixel;
            m_axis =
                pointer.camera.axes() * (moved.isZero(0) ? Vec3::UnitY() : Vec3(moved.y(), moved.x(), 0).normalized());
            m_degrees = toDegrees(moved.norm() / ringPixels);
        } else {
            m_degrees = toDegrees(m_circle.follow(pointer));
        }
        m_degrees =
            typed.value_or(m_options.snaps(pointer) ? roundedTo(m_degrees, m_options.angleStepDegrees) : m_degrees);
        const bool turns = std::abs(std::remainder(m_degrees, 360.0F)) > 1e-4F;
        return Step{turns ? transformSelection(about(m_centre, turnOf(m_degrees, m_axis))) : nullptr,
                    formatNumber(m_degrees, 1) + u'°'};
    }

    void sketch(Sketch& sketch) const override {
        const Camera& camera = sketch.camera();
        const QColor colour = m_handle < RotateTool::viewRing ? toColour(axisColours[m_handle]) : QColor(235, 238, 245);
        if (m_handle == RotateTool::trackball) {
            sketch.polygon(circlePixels(camera.project(m_centre).value_or(Vec2::Zero()), ringPixels),
                           withAlpha(colour, 30), withAlpha(colour, 120));
            return;
        }
        const Vec3 start = m_circle.startDirection() * camera.unitsPerPixel(m_centre) *
                           (m_handle == RotateTool::viewRing ? viewRingPixels : ringPixels);
        const std::vector<Vec3> ring = arcPoints(m_centre, m_axis, start, 2 * pi);
        // Each whole turn darkens the disc.
        const float wholeTurns = std::floor(std::abs(m_degrees) / 360);
        sketch.polygon(ring, withAlpha(colour, static_cast<int>(std::min(wholeTurns * 50, 170.0F))));
        std::vector<Vec3> sweep = arcPoints(m_centre, m_axis, start, toRadians(std::fmod(m_degrees, 360.0F)));
        const Vec3 end = sweep.back();
        sweep.push_back(m_centre);
        sketch.polygon(sweep, withAlpha(colour, 80), colour);
        sketch.polyline(projectAll(camera, ring), colour, 2.5F);
        sketch.line(m_centre, end, Qt::white, 2);
        sketch.dot(end, Qt::white);
    }

private:
    const ToolOptions& m_options;
    Vec3 m_centre;
    int m_handle;
    Vec2 m_pressPixel;
    Vec3 m_axis;
    CircleConstraint m_circle;
    float m_degrees = 0;
};

} // namespace

std::vector<Handle> RotateTool::handles(const Camera& camera) const {
    const auto centre = frame() ? camera.project(frame()->origin) : std::nullopt;
    if (!centre) {
        return {};
    }
    const auto& [origin, axes] = *frame();
    const Vec3 sight = camera.directionTo(origin);
    std::vector<Handle> handles;
    for (int index = 0; index < 3; ++index) {
        // Only the near half of a ring is shown, unless it faces the viewer.
        const Vec3 axis = axes.col(index);
        const bool faceOn = std::abs(axis.dot(sight)) > 0.97F;
        const Vec3 start = (faceOn ? axis.unitOrthogonal() : axis.cross(sight).normalized()) * ringPixels *
                           camera.unitsPerPixel(origin);
        handles.push_back({index, Handle::Form::Line, toColour(axisColours[index]),
                           projectAll(camera, arcPoints(origin, axis, start, faceOn ? 2 * pi : pi))});
    }
    handles.push_back(
        {viewRing, Handle::Form::Line, QColor(225, 228, 235, 200), circlePixels(*centre, viewRingPixels)});
    handles.push_back({trackball, Handle::Form::FaintArea, Qt::white, circlePixels(*centre, ringPixels)});
    return handles;
}

std::unique_ptr<Gesture> RotateTool::begin(int handle, const Pointer& press) const {
    return std::make_unique<RotateGesture>(context().options, *frame(), handle, press);
}

QString RotateTool::idleHint() const {
    return hovered() ? Tr::tr("Drag: rotate · Ctrl: turn snapping on or off")
                     : Tr::tr("Click: select · Drag a ring: rotate · Drag inside the rings: roll freely");
}

} // namespace psy
