#include "editor/features/movers/mover_rows.h"

#include "core/base/tr.h"
#include "core/logic/mover_way.h"
#include "editor/features/movers/mover_section.h"

namespace psy {
namespace {

using MoverKind = Mover::Kind;

MoverTest plainMoverOf(std::initializer_list<MoverKind> kinds) {
    return [isOfKind = ofMoverKinds(kinds)](const Mover& mover) { return isOfKind(mover) && hasPlainWay(mover); };
}

void addMoverNumber(PropertyForm& form, const QString& label, const MoverTest& applies, auto part, double dragStep) {
    const auto property = moverProperty<float>(applies, part);
    form.addNumber(label, property.get, property.set, dragStep);
}

/// A choice among ways that the mesh's size suggests. It shows none of them once the way is another.
void addWayChoice(PropertyForm& form, const QString& label, const QStringList& choices, MoverKind kind,
                  void (*choose)(Mover&, const MoverMeasures&, int)) {
    const auto get = [=, count = static_cast<int>(choices.size())](const Level& level,
                                                                   const Node& node) -> std::optional<int> {
        const Mover mover = withinLimits(node.components.get<Mover>());
        if (!node.mesh() || !plainMoverOf({kind})(mover)) {
            return {};
        }
        const MoverMeasures measures(level, node.id);
        for (int choice = 0; choice < count; ++choice) {
            Mover chosen = mover;
            choose(chosen, measures, choice);
            if ((chosen.hinge - mover.hinge).isZero(0.1F) && (chosen.axis - mover.axis).isZero(1e-3F) &&
                (chosen.stops[0].offset - mover.stops[0].offset).isZero(0.1F)) {
                return choice;
            }
        }
        return -1;
    };
    form.addChoice(label, choices, get, [choose](Level& level, NodeId id, int choice) {
        const MoverMeasures measures(level, id);
        changeMover(level, id, [&](Mover& mover) { choose(mover, measures, choice); });
    });
}

} // namespace

MoverTest ofMoverKinds(std::initializer_list<Mover::Kind> kinds) {
    return [wanted = std::vector(kinds)](const Mover& mover) { return std::ranges::count(wanted, mover.kind) > 0; };
}

bool hasPlainWay(const Mover& mover) {
    return mover.stops.size() == 1 &&
           (mover.kind == MoverKind::SlidingDoor
                ? !turns(mover)
                : mover.kind != MoverKind::Lift && mover.kind != MoverKind::Platform && !shifts(mover));
}

PropertyForm::Number stopOffsetNumber(const MoverTest& applies, int stop, int axis) {
    const auto offset = moverProperty<Vec3>(
        [=](const Mover& mover) { return stop >= 1 && stop <= std::ssize(mover.stops) && applies(mover); },
        [stop](Mover& mover) -> Vec3& { return mover.stops[stop - 1].offset; });
    const auto direction = [axis](const Level& level, NodeId id) -> Vec3 {
        return moverFrame(level, id).linear().row(axis);
    };
    return PropertyForm::eachNode(
        [=](const Level& level, const Node& node) {
            const auto found = offset.get(level, node);
            return found ? std::optional(found->dot(direction(level, node.id))) : std::nullopt;
        },
        [=](Level& level, NodeId id, float value) {
            const Vec3 was = *offset.get(level, level[id]);
            const Vec3 along = direction(level, id);
            offset.set(level, id, was - along * was.dot(along) + along * value);
        });
}

void addMoverWayRows(PropertyForm& form) {
    addWayChoice(form, Tr::tr("Slides"),
                 {Tr::tr("To the right"), Tr::tr("To the left"), Tr::tr("Upwards"), Tr::tr("Downwards")},
                 MoverKind::SlidingDoor, [](Mover& mover, const MoverMeasures& measures, int side) {
                     mover.stops[0].offset = measures.slideTo(static_cast<DoorSide>(side));
                 });
    const MoverTest slides = plainMoverOf({MoverKind::SlidingDoor});
    form.addNumbers(Tr::tr("Slides by"),
                    {stopOffsetNumber(slides, 1, 0), stopOffsetNumber(slides, 1, 1), stopOffsetNumber(slides, 1, 2)});

    addWayChoice(form, Tr::tr("Hinge"),
                 {Tr::tr("Right edge"), Tr::tr("Left edge"), Tr::tr("Top edge"), Tr::tr("Bottom edge")},
                 MoverKind::SwingingDoor, [](Mover& mover, const MoverMeasures& measures, int side) {
                     mover.hinge = measures.hingeAt(static_cast<DoorSide>(side));
                     mover.axis = measures.axisAt(static_cast<DoorSide>(side));
                 });
    const auto degrees = [](Mover& mover) -> float& { return mover.stops[0].turnDegrees; };
    addMoverNumber(form, Tr::tr("Opens by (°)"), plainMoverOf({MoverKind::SwingingDoor}), degrees, 0.5);

    addWayChoice(form, Tr::tr("Spins"), {Tr::tr("Like a turntable"), Tr::tr("Like a fan"), Tr::tr("Like a roller")},
                 MoverKind::Spinner, [](Mover& mover, const MoverMeasures& measures, int choice) {
                     mover.axis = std::array{measures.up, measures.forward, measures.right}[choice];
                 });
    const auto turn = moverProperty<float>(plainMoverOf({MoverKind::Spinner}), degrees);
    form.addNumber(Tr::tr("Turns by (°)"), turn.get, turn.set, 0.5);
    form.addCheck(
        Tr::tr("The other way round"),
        [turn](const Level& level, const Node& node) {
            const auto found = turn.get(level, node);
            return found ? std::optional(*found < 0) : std::nullopt;
        },
        [turn](Level& level, NodeId id, bool) { turn.set(level, id, -*turn.get(level, level[id])); });
}

void addMoverTimingRows(PropertyForm& form) {
    const MoverTest any = [](const Mover&) { return true; };
    const MoverTest repeats = [](const Mover& mover) { return mover.repeat != Mover::Repeat::Once; };
    const MoverTest isDoor = plainMoverOf({MoverKind::SlidingDoor, MoverKind::SwingingDoor});
    const auto addChoice = [&](const QString& label, const QStringList& choices, const MoverTest& applies, auto part) {
        const auto property = moverProperty<int>(applies, part);
        form.addChoice(label, choices, property.get, property.set);
    };
    const auto curved = moverProperty<bool>(
        [](const Mover& mover) {
            return mover.stops.size() > 1 && (mover.kind == MoverKind::Platform || mover.isCurved);
        },
        [](Mover& mover) -> bool& { return mover.isCurved; });
    form.addCheck(Tr::tr("Curved path"), curved.get, curved.set);
    addMoverNumber(
        form, Tr::tr("Takes (s)"), any, [](Mover& mover) -> float& { return mover.seconds; }, 0.02);
    addChoice(Tr::tr("Goes"), {Tr::tr("Once"), Tr::tr("Round and round"), Tr::tr("Back and forth")}, any,
              [](Mover& mover) -> Mover::Repeat& { return mover.repeat; });
    // A spinner that never rests has nothing to ease.
    addChoice(
        Tr::tr("Easing"),
        {Tr::tr("Steady speed"), Tr::tr("Starts gently"), Tr::tr("Stops gently"), Tr::tr("Starts and stops gently")},
        [](const Mover& mover) {
            return mover.kind != MoverKind::Spinner || mover.repeat != Mover::Repeat::Loop || mover.pauseSeconds > 0;
        },
        [](Mover& mover) -> Mover::Easing& { return mover.easing; });
    const auto firstPause = [](Mover& mover) -> float& { return mover.pauseSeconds; };
    addMoverNumber(
        form, Tr::tr("Stays open (s)"), [=](const Mover& mover) { return isDoor(mover) && repeats(mover); },
        [](Mover& mover) -> float& { return mover.stops[0].pauseSeconds; }, 0.02);
    addMoverNumber(
        form, Tr::tr("Stays shut (s)"), [=](const Mover& mover) { return isDoor(mover) && repeats(mover); }, firstPause,
        0.02);
    addMoverNumber(
        form, Tr::tr("Waits at start (s)"), [=](const Mover& mover) { return !isDoor(mover) && repeats(mover); },
        firstPause, 0.02);
    const auto starts = moverProperty<bool>(any, [](Mover& mover) -> bool& { return mover.startsRunning; });
    form.addCheck(Tr::tr("Starts by itself"), starts.get, starts.set);
}

} // namespace psy
