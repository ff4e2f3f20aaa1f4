#include "editor/tools/move_tool.h"

#include "core/base/tr.h"
#include "core/level/copy_edits.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "editor/tools/element_picker.h"
#include "editor/tools/snapping.h"
#include "render/overlay.h"

namespace psy {
namespace {

class MoveGesture : public Gesture {
public:
    MoveGesture(const ToolContext& context, const SelectionFrame& frame, int handle, const Pointer& press)
        : m_options(context.options), m_snapper(context), m_frame(frame), m_handle(handle), m_press(press),
          m_duplicates(press.shift() && context.document.elements().empty()),
          m_snapsFreely(handle >= MoveTool::viewPlane),
          m_snapsPivot(context.options.pivotAtOrigin && !areFacing(context.document.elements())) {
        if (handle == MoveTool::facingPlane) {
            (m_frame.axes.transpose() * press.camera.directionTo(m_frame.origin)).cwiseAbs().maxCoeff(&handle);
            m_handle = handle += MoveTool::firstPlane;
        }
        if (handle == MoveTool::viewPlane) {
            m_frame.axes = press.camera.axes();
        }
        const Vec3 one = Vec3::Unit(handle == MoveTool::viewPlane ? 2 : handle % 3);
        m_free = isAxis() ? one : Vec3::Ones() - one;
    }

    QString label() const override { return m_duplicates ? Tr::tr("Duplicate and Move") : Tr::tr("Move"); }
    QString hint() const override { return snapKeyHint(m_options); }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        m_snapTarget.reset();
        auto movement = dragged(pointer);
        if (typed) {
            int first = 0;
            m_free.maxCoeff(&first);
            const bool hasDirection = !isAxis() && movement && !movement->isZero(0);
            movement = (hasDirection ? movement->normalized() : m_frame.axes.col(first).eval()) * *typed;
        } else if (m_options.snaps(pointer)) {
            movement = snapped(pointer, movement);
        }
        if (!movement) {
            return {};
        }
        m_movement = *movement;
        const EditFunction move = transformSelection(Affine(Eigen::Translation3f(m_movement)));
        const EditFunction duplicateAndMove = [move](Edit& edit) {
            edit.selection = duplicateNodes(edit.level, movableNodes(edit.level, edit.selection));
            move(edit);
        };
        return Step{m_movement.isZero(0) ? nullptr : (m_duplicates ? duplicateAndMove : move), readout()};
    }

    void sketch(Sketch& sketch) const override {
        const Vec3 now = m_frame.origin + m_movement;
        for (int axis = 0; axis < 3 && m_handle != MoveTool::viewPlane; ++axis) {
            if (m_free[axis] != 0) {
                const Vec3 reach = m_frame.axes.col(axis) * 5000 * sketch.camera().unitsPerPixel(now);
                sketch.line(now - reach, now + reach, withAlpha(toColour(axisColours[axis]), 170), 1.2F);
                if (const auto arm =
                        armHandle(sketch.camera(), now, m_frame.axes.col(axis), axis, Handle::Form::Arrow)) {
                    sketchHandle(sketch, *arm, true);
                }
            }
        }
        sketch.line(m_frame.origin, now, Qt::white, 1.5F, Qt::DashLine);
        sketch.dot(m_frame.origin, QColor(200, 200, 200), 3);
        sketch.dot(now, Qt::white);
        if (m_snapTarget) {
            sketch.dot(*m_snapTarget, toColour(selectionColour), 6);
        }
    }

private:
    bool isAxis() const { return m_handle < MoveTool::firstPlane; }
    Vec3 constrained(const Vec3& movement) const {
        return m_frame.axes * (m_frame.axes.transpose() * movement).cwiseProduct(m_free);
    }

    std::optional<Vec3> dragged(const Pointer& pointer) const {
        if (isAxis()) {
            const Vec3 direction = m_frame.axes.col(m_handle);
            const auto from = positionOnLine(m_press, m_frame.origin, direction);
            const auto to = positionOnLine(pointer, m_frame.origin, direction);
            return from && to ? std::optional<Vec3>(direction * (*to - *from)) : std::nullopt;
        }
        const Vec3 normal = m_frame.axes * (Vec3::Ones() - m_free);
        const auto from = positionOnPlane(m_press, m_frame.origin, normal);
        const auto to = positionOnPlane(pointer, m_frame.origin, normal);
        return from && to ? std::optional(constrained(*to - *from)) : std::nullopt;
    }

    std::optional<Vec3> snapped(const Pointer& pointer, const std::optional<Vec3>& movement) {
        using SnapTo = ToolOptions::SnapTo;
        if (m_options.snapTo == SnapTo::Grid || m_options.snapTo == SnapTo::Steps) {
            return movement ? std::optional(onGrid(*movement)) : std::nullopt;
        }
        const auto snap = m_options.snapTo == SnapTo::Surface ? m_snapper.toSurface(pointer, m_frame.origin)
                                                              : m_snapper.toVertex(pointer);
        if (!snap) {
            return movement;
        }
        m_snapTarget = snap->target;
        return m_snapsFreely ? snap->movement : constrained(snap->movement);
    }

    /// Along world axes, whichever of the selection's sides and pivot is nearest to a grid line lands on it.
    /// Along other axes the grid has no lines, so the movement goes in its steps, as it does if they are asked for.
    Vec3 onGrid(const Vec3& movement) const {
        const float step = m_options.gridStep;
        const Vec3 freeInWorld = m_frame.axes.cwiseAbs() * m_free;
        const bool alongWorldAxes = std::abs(freeInWorld.sum() - m_free.sum()) < 1e-5F;
        if (m_options.snapTo == ToolOptions::SnapTo::Steps || (!alongWorldAxes && m_handle != MoveTool::viewPlane)) {
            const Mat3 axes = m_handle == MoveTool::viewPlane ? Mat3(Mat3::Identity()) : m_frame.axes;
            return axes * (axes.transpose() * movement).unaryExpr([&](float value) { return roundedTo(value, step); });
        }
        const Box3& bounds = m_snapper.bounds();
        Vec3 result = Vec3::Zero();
        for (int axis = 0; axis < 3; ++axis) {
            const auto landing = [&](float from) { return roundedTo(from + movement[axis], step) - from; };
            if (freeInWorld[axis] < 1e-5F) {
                continue;
            }
            result[axis] = landing(m_frame.origin[axis]);
            if (!m_snapsPivot) {
                const float low = landing(bounds.min()[axis]);
                const float high = landing(bounds.max()[axis]);
                result[axis] = std::abs(low - movement[axis]) <= std::abs(high - movement[axis]) ? low : high;
            }
        }
        return result;
    }

    QString readout() const {
        const Vec3 amounts = m_handle == MoveTool::viewPlane ? m_movement : m_frame.axes.transpose() * m_movement;
        QStringList parts;
        for (int axis = 0; axis < 3; ++axis) {
            if (m_handle == MoveTool::viewPlane || m_free[axis] != 0 || (m_snapsFreely && m_snapTarget)) {
                parts.append(QChar('X' + axis) + (' ' + formatNumber(amounts[axis], 2)));
            }
        }
        return parts.join("   ");
    }

    const ToolOptions& m_options;
    Snapper m_snapper;
    SelectionFrame m_frame;
    int m_handle;
    Pointer m_press;
    bool m_duplicates, m_snapsFreely, m_snapsPivot;
    /// 1 for each of the frame's axes along which it may move.
    Vec3 m_free;
    Vec3 m_movement = Vec3::Zero();
    std::optional<Vec3> m_snapTarget;
};

} // namespace

std::vector<Handle> MoveTool::handles(const Camera& camera) const {
    const auto centre = frame() ? camera.project(frame()->origin) : std::nullopt;
    if (!centre) {
        return {};
    }
    const auto& [origin, axes] = *frame();
    const Vec3 sight = camera.directionTo(origin);
    const float length = armLengthPixels * camera.unitsPerPixel(origin);
    std::vector<Handle> handles{{viewPlane, Handle::Form::Area, QColor(235, 238, 245), circlePixels(*centre, 10)}};
    for (int axis = 0; axis < 3; ++axis) {
        if (auto arm = armHandle(camera, origin, axes.col(axis), axis, Handle::Form::Arrow)) {
            handles.push_back(std::move(*arm));
        }
    }
    for (int normal = 0; normal < 3; ++normal) {
        if (std::abs(sight.dot(axes.col(normal))) > 0.2F) {
            const Vec3 u = axes.col((normal + 1) % 3) * length;
            const Vec3 v = axes.col((normal + 2) % 3) * length;
            const auto at = [&](float a, float b) -> Vec3 { return origin + u * a + v * b; };
            handles.push_back(
                {firstPlane + normal, Handle::Form::Area, toColour(axisColours[normal]),
                 projectAll(camera, std::array{at(0.28F, 0.28F), at(0.5F, 0.28F), at(0.5F, 0.5F), at(0.28F, 0.5F)})});
        }
    }
    return handles;
}

std::unique_ptr<Gesture> MoveTool::begin(int handle, const Pointer& press) const {
    return std::make_unique<MoveGesture>(context(), *frame(), handle, press);
}

QString MoveTool::idleHint() const {
    return hovered() ? Tr::tr("Drag: move · Shift+drag: move a copy · Ctrl: turn snapping on or off")
                     : Tr::tr("Click: select · Drag an arrow, a square or the middle: move");
}

} // namespace psy
