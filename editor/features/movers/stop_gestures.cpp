#include "editor/features/movers/stop_gestures.h"

#include "core/base/tr.h"
#include "core/logic/mover_edits.h"
#include "editor/features/movers/stop_elements.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "editor/tools/snapping.h"

namespace psy {
namespace {

class MoverGesture : public Gesture {
public:
    MoverGesture(const ToolOptions& options, MoverFigure figure, Pointer press)
        : m_options(options), m_figure(std::move(figure)), m_press(std::move(press)) {}

    QString hint() const override { return snapKeyHint(m_options); }
    Document::Repeatable repeatable() const override { return Document::Repeatable::No; }
    void sketch(Sketch& sketch) const override {
        if (m_now) {
            sketch.dot(m_figure.frame * *m_now, Qt::white, 6);
        }
    }

protected:
    EditFunction changing(const std::function<void(Mover&)>& change) const {
        return [change, id = m_figure.id](Edit& edit) { changeMover(edit.level, id, change); };
    }
    Vec3 inFrame(const Vec3& direction) const { return m_figure.frame.linear().transpose() * direction; }
    QString readoutOf(const Vec3& offset) const {
        const Vec3 inWorld = m_figure.frame.linear() * offset;
        return QString("X %1   Y %2   Z %3")
            .arg(formatNumber(inWorld.x(), 1), formatNumber(inWorld.y(), 1), formatNumber(inWorld.z(), 1));
    }
    /// A typed amount goes the way that the pointer has gone.
    static Vec3 typedAlong(const Vec3& movement, float amount, const Vec3& otherwise) {
        return (movement.isZero(1e-3F) ? otherwise : movement).normalized() * amount;
    }

    const ToolOptions& m_options;
    const MoverFigure m_figure;
    const Pointer m_press;
    /// Where the handle is, in the mover's frame.
    std::optional<Vec3> m_now;
};

class StopGesture : public MoverGesture {
public:
    StopGesture(const ToolOptions& options, const MoverFigure& figure, int number, const Pointer& press,
                const std::optional<MoverStop>& inserted)
        : MoverGesture(options, figure, press), m_number(number), m_inserts(inserted.has_value()),
          m_stop(inserted ? *inserted : figure.mover.stop(number)), m_start(figure.frame * figure.pointAt(m_stop)) {}

    QString label() const override { return m_inserts ? Tr::tr("Insert Stop") : Tr::tr("Move Stop"); }
    QString hint() const override {
        return m_figure.mover.kind == Mover::Kind::Lift ? MoverGesture::hint()
                                                        : Tr::tr("Shift: up and down · %1").arg(MoverGesture::hint());
    }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        const std::optional<Vec3> line = lineFor(pointer);
        const std::optional<Vec3> offset = line ? alongLine(pointer, *line, typed) : onLevel(pointer, typed);
        if (!offset) {
            return {};
        }
        MoverStop stop = m_stop;
        stop.offset = *offset;
        m_now = m_figure.pointAt(stop);
        const auto set = [stop, index = static_cast<std::size_t>(m_number - 1)](Mover& mover) {
            if (index < mover.stops.size()) {
                mover.stops[index].offset = stop.offset;
            }
        };
        return Step{m_inserts ? stopInsertion(m_figure.id, m_number, stop) : changing(set), readoutOf(stop.offset)};
    }

private:
    /// In the mover's frame.
    std::optional<Vec3> lineFor(const Pointer& pointer) const {
        if (pointer.shift() || m_figure.mover.kind == Mover::Kind::Lift) {
            return inFrame(Vec3::UnitY());
        }
        const bool slides = m_figure.mover.kind == Mover::Kind::SlidingDoor && !m_stop.offset.isZero(1e-3F);
        return slides ? std::optional<Vec3>(m_stop.offset.normalized()) : std::nullopt;
    }

    std::optional<Vec3> alongLine(const Pointer& pointer, const Vec3& line, std::optional<float> typed) const {
        const Vec3 direction = m_figure.frame.linear() * line;
        const auto from = positionOnLine(m_press, m_start, direction);
        const auto to = positionOnLine(pointer, m_start, direction);
        if (!typed && !(from && to)) {
            return {};
        }
        float distance = typed ? *typed : *to - *from;
        if (const float was = m_stop.offset.dot(line); !typed && m_options.snaps(pointer)) {
            distance = roundedTo(was + distance, m_options.gridStep) - was;
        }
        return m_stop.offset + line * distance;
    }

    std::optional<Vec3> onLevel(const Pointer& pointer, std::optional<float> typed) const {
        const auto from = positionOnLevel(m_press, m_start);
        const auto to = positionOnLevel(pointer, m_start);
        if (!typed && !(from && to)) {
            return {};
        }
        const Vec3 movement = from && to ? inFrame(*to - *from) : Vec3::Zero().eval();
        if (typed) {
            return m_stop.offset + typedAlong(movement, *typed, m_stop.offset);
        }
        Vec3 offset = m_stop.offset + movement;
        if (!m_options.snaps(pointer)) {
            return offset;
        }
        // What the drag has left alone, such as the height, is not rounded.
        const Vec3 rounding = m_figure.frame.linear() * (offsetOnGrid(m_figure, offset, m_options.gridStep) - offset);
        return offset + inFrame(((*to - *from).array().abs() > 0.01F).select(rounding, 0));
    }

    int m_number;
    bool m_inserts;
    MoverStop m_stop;
    Vec3 m_start;
};

class TurnGesture : public MoverGesture {
public:
    TurnGesture(const ToolOptions& options, const MoverFigure& figure, int number, const Pointer& press)
        : MoverGesture(options, figure, press), m_number(number), m_circle(circleOf(figure, press)) {}

    QString label() const override { return Tr::tr("Set the Angle"); }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        MoverStop stop = m_figure.mover.stop(m_number);
        stop.turnDegrees += toDegrees(m_circle.follow(pointer));
        stop.turnDegrees =
            typed.value_or(roundedTo(stop.turnDegrees, m_options.snaps(pointer) ? m_options.angleStepDegrees : 0));
        m_now = m_figure.pointAt(stop);
        const auto set = [stop, index = static_cast<std::size_t>(m_number - 1)](Mover& mover) {
            if (index < mover.stops.size()) {
                mover.stops[index].turnDegrees = stop.turnDegrees;
            }
        };
        return Step{changing(set), formatNumber(stop.turnDegrees, 1) + u'°'};
    }

private:
    static CircleConstraint circleOf(const MoverFigure& figure, const Pointer& press) {
        const Mover& mover = figure.mover;
        const Vec3 centre = mover.hinge + mover.axis * mover.axis.dot(figure.pen() - mover.hinge);
        const float radiusPixels = (figure.pen() - centre).norm() / press.camera.unitsPerPixel(figure.frame * centre);
        return {press, figure.frame * centre, figure.frame.linear() * mover.axis, std::max(radiusPixels, 10.0F)};
    }

    int m_number;
    CircleConstraint m_circle;
};

class HingeGesture : public MoverGesture {
public:
    using MoverGesture::MoverGesture;

    QString label() const override { return Tr::tr("Move Hinge"); }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        const Mover& mover = m_figure.mover;
        const Vec3 start = m_figure.frame * m_figure.hingeEnds()[1];
        const Vec3 axis = m_figure.frame.linear() * mover.axis;
        const Vec3 sight = m_press.camera.directionTo(start);
        const Vec3 normal = std::abs(axis.dot(sight)) > 0.2F ? axis : sight;
        const auto from = positionOnPlane(m_press, start, normal);
        const auto to = positionOnPlane(pointer, start, normal);
        if (!from || !to) {
            return {};
        }
        Vec3 movement = inFrame(*to - *from);
        movement -= mover.axis * mover.axis.dot(movement);
        Vec3 hinge = mover.hinge + (typed ? typedAlong(movement, *typed, m_figure.pen() - mover.hinge) : movement);
        for (int side = 0; side < 3 && !typed; ++side) {
            if (std::abs(movement[side]) > 0.01F) {
                hinge[side] = settled(pointer, side, hinge[side], pointer.camera.unitsPerPixel(start));
            }
        }
        m_now = m_figure.hingeEnds()[1] + hinge - mover.hinge;
        return Step{changing([hinge](Mover& changed) { changed.hinge = hinge; }), readoutOf(hinge - mover.hinge)};
    }

private:
    float settled(const Pointer& pointer, int side, float value, float unitsPerPixel) const {
        constexpr float clingPixels = 8;
        const Box3& box = m_figure.box;
        const float mark = std::ranges::min({box.min()[side], box.center()[side], box.max()[side]}, {},
                                            [&](float each) { return std::abs(each - value); });
        if (std::abs(mark - value) < clingPixels * unitsPerPixel) {
            return mark;
        }
        return m_options.snaps(pointer) ? mark + roundedTo(value - mark, m_options.gridStep) : value;
    }
};

} // namespace

std::optional<Vec3> positionOnLevel(const Pointer& pointer, const Vec3& through) {
    const Vec3 sight = pointer.camera.directionTo(through);
    const Vec3 forward = pointer.camera.forward();
    return positionOnPlane(pointer, through,
                           std::abs(sight.y()) > 0.1F ? Vec3::UnitY().eval()
                                                      : Vec3(forward.x(), 0, forward.z()).normalized());
}

Vec3 offsetOnGrid(const MoverFigure& figure, const Vec3& offset, float step) {
    const Vec3 inWorld = figure.frame.linear() * offset;
    return figure.frame.linear().transpose() * inWorld.unaryExpr([&](float value) { return roundedTo(value, step); });
}

std::unique_ptr<Gesture> dragStop(const ToolOptions& options, const MoverFigure& figure, int number,
                                  const Pointer& press, const std::optional<MoverStop>& inserted) {
    return std::make_unique<StopGesture>(options, figure, number, press, inserted);
}

std::unique_ptr<Gesture> dragTurn(const ToolOptions& options, const MoverFigure& figure, int number,
                                  const Pointer& press) {
    return std::make_unique<TurnGesture>(options, figure, number, press);
}

std::unique_ptr<Gesture> dragHinge(const ToolOptions& options, const MoverFigure& figure, const Pointer& press) {
    return std::make_unique<HingeGesture>(options, figure, press);
}

} // namespace psy
