#include "editor/tools/scale_tool.h"

#include "core/base/error.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "editor/tools/snapping.h"
#include "render/overlay.h"

#include <cmath>

namespace psy {
namespace {

class ScaleGesture : public Gesture {
public:
    ScaleGesture(const ToolOptions& options, const SelectionFrame& frame, int handle, const Pointer& press)
        : m_options(options), m_frame(frame), m_handle(handle), m_press(press) {}

    QString label() const override { return Tr::tr("Scale"); }
    QString hint() const override { return snapKeyHint(m_options); }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        constexpr float snapStep = 0.1F;
        constexpr float smallestFactor = 1e-3F;
        const auto factor = typed ? typed : dragged(pointer);
        if (!factor) {
            return {};
        }
        if (typed && std::abs(*typed) < smallestFactor) {
            throw Error(Tr::tr("A scale of %1 would leave nothing to see.").arg(formatNumber(*typed, 6)));
        }
        // Passing through zero mirrors. Zero itself would flatten for good.
        const bool snaps = !typed && m_options.snaps(pointer);
        const float size = snaps ? std::max(roundedTo(std::abs(*factor), snapStep), snapStep) : std::abs(*factor);
        m_factor = std::copysign(std::max(size, smallestFactor), *factor);
        Mat3 linear = Mat3::Identity() * m_factor;
        if (m_handle != ScaleTool::uniform) {
            linear = Mat3::Identity() + (m_factor - 1) * direction() * direction().transpose();
        }
        return Step{std::abs(m_factor - 1) < 1e-6F ? nullptr : transformSelection(about(m_frame.origin, linear)),
                    u'×' + formatNumber(m_factor)};
    }

    void sketch(Sketch& sketch) const override {
        for (int axis = 0; axis < 3; ++axis) {
            if (m_handle == axis || m_handle == ScaleTool::uniform) {
                const Vec3 tip = m_frame.origin + m_frame.axes.col(axis) * m_factor * armLengthPixels *
                                                      sketch.camera().unitsPerPixel(m_frame.origin);
                sketch.line(m_frame.origin, tip, toColour(axisColours[axis]), 2.5F);
                sketch.dot(tip, toColour(axisColours[axis]), 6);
            }
        }
        sketch.dot(m_frame.origin, Qt::white);
    }

private:
    Vec3 direction() const { return m_frame.axes.col(m_handle); }

    std::optional<float> dragged(const Pointer& pointer) const {
        if (m_handle == ScaleTool::uniform) {
            const Vec2 moved = pointer.pixel - m_press.pixel;
            return std::exp2((moved.x() - moved.y()) / armLengthPixels);
        }
        const auto from = positionOnLine(m_press, m_frame.origin, direction());
        const auto to = positionOnLine(pointer, m_frame.origin, direction());
        return from && to && *from != 0 ? std::optional(*to / *from) : std::nullopt;
    }

    const ToolOptions& m_options;
    SelectionFrame m_frame;
    int m_handle;
    Pointer m_press;
    float m_factor = 1;
};

} // namespace

std::vector<Handle> ScaleTool::handles(const Camera& camera) const {
    const auto centre = frame() ? camera.project(frame()->origin) : std::nullopt;
    if (!centre) {
        return {};
    }
    std::vector<Handle> handles{{uniform, Handle::Form::Area, QColor(235, 238, 245), circlePixels(*centre, 13)}};
    for (int axis = 0; axis < 3; ++axis) {
        if (auto arm = armHandle(camera, frame()->origin, frame()->axes.col(axis), axis, Handle::Form::Knobbed)) {
            handles.push_back(std::move(*arm));
        }
    }
    return handles;
}

std::unique_ptr<Gesture> ScaleTool::begin(int handle, const Pointer& press) const {
    return std::make_unique<ScaleGesture>(context().options, *frame(), handle, press);
}

QString ScaleTool::idleHint() const {
    return hovered() ? Tr::tr("Drag: scale · Through the middle: mirror · Ctrl: turn snapping on or off")
                     : Tr::tr("Click: select · Drag an arm: scale along it · Drag the middle: scale evenly");
}

} // namespace psy
