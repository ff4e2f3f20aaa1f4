#include "core/logic/mover_wiring.h"

#include "core/author/place_edits.h"
#include "core/level/node_names.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/level/transform_edits.h"
#include "core/logic/mover_edits.h"
#include "core/logic/rule_kinds.h"

namespace psy {
namespace {

/// The box is in the mover's frame.
NodeId addMoverTrigger(Level& level, NodeId mover, NodeId parent, const Vec3& centre, const Vec3& size) {
    const NodeId id = addNode(level, parent, plb::Trigger(), worldTransform(level, parent));
    const Affine world = moverFrame(level, mover) * Eigen::Translation3f(centre);
    Affine local = worldTransform(level, level[id].parent).inverse() * world;
    // A trigger cannot hold the shear that would undo an uneven scale above it.
    const Decomposition parts = decompose(local.linear());
    local.linear() = parts.rotation * parts.scale.asDiagonal();
    level.edit(id).as<plb::Trigger>()->extent = {-size / 2, size / 2};
    setLocalTransform(level, id, local);
    renameNode(level, id, freeName(level, scriptName(level[mover].name()) + "_trigger"));
    changeMover(level, mover, [](Mover& waiting) { waiting.startsRunning = false; });
    return id;
}

void addMoverRule(Level& level, NodeId mover, Event event, NodeId subject, std::vector<Action> actions) {
    addRule(level, mover, {.event = event, .subjects = refsTo({subject}), .actions = std::move(actions)});
}

} // namespace

bool isStartedByRule(const Level& level, NodeId mover) {
    const auto starts = [&](const Action& action) {
        return (action.verb == Verb::Start || action.verb == Verb::Reverse) &&
               std::ranges::count(resolve(level, action.targets, Role::Mover), mover) > 0;
    };
    bool isStarted = false;
    forEachRule(level, [&](RulePlace, const Rule& rule) {
        isStarted = isStarted || (rule.isOn && std::ranges::any_of(rule.actions, starts));
    });
    return isStarted;
}

NodeId startWhenNear(Level& level, NodeId mover) {
    constexpr float leastReach = 300, headroom = 200;
    const MoverMeasures measures(level, mover);
    const bool swings = level[mover].components.get<Mover>().kind == Mover::Kind::SwingingDoor;
    const float reach = leastReach + (swings ? measures.slideTo(DoorSide::Right).norm() / 2 : 0);
    const Vec3 size = measures.size + 2 * reach * measures.forward.cwiseAbs() + leastReach * measures.right +
                      headroom * measures.up.cwiseAbs();
    if (!level[level[mover].parent].mesh()) {
        const NodeId group = groupNodes(level, std::array{mover});
        renameNode(level, group, freeName(level, level[mover].name() + "_group"));
    }
    const NodeId trigger =
        addMoverTrigger(level, mover, level[mover].parent, measures.centre + measures.up * headroom / 4, size);
    addMoverRule(level, mover, Event::Enters, trigger, {newAction(Verb::Start, {mover})});
    addMoverRule(level, mover, Event::Leaves, trigger, {newAction(Verb::SendBack, {mover})});
    return trigger;
}

NodeId startWhenSteppedOn(Level& level, NodeId mover) {
    constexpr float headroom = 150, inset = 0.6F;
    const MoverMeasures measures(level, mover);
    const Vec3 upright = measures.up.cwiseAbs();
    // A tall one may be a cage, with its floor at the bottom. The inset waits until he is well on board.
    const float height = measures.size.dot(upright);
    const float below = height > headroom ? height : 0;
    const Vec3 size =
        (measures.size.cwiseProduct(Vec3::Ones() - upright) * inset + upright * (below + headroom)).cwiseMax(10);
    const NodeId trigger =
        addMoverTrigger(level, mover, mover, measures.centre + measures.up * (height - below + headroom) / 2, size);
    if (level[mover].components.get<Mover>().repeat != Mover::Repeat::Once) {
        addMoverRule(level, mover, Event::Enters, trigger, {newAction(Verb::Start, {mover})});
        return trigger;
    }
    // A timer and not a wait, so that stepping on again calls it off.
    level.edit(trigger).components.set(Timer{.seconds = 3, .repeats = false, .startsRunning = false});
    addMoverRule(level, mover, Event::Enters, trigger,
                 {newAction(Verb::Start, {mover}), newAction(Verb::Stop, {trigger})});
    addMoverRule(level, mover, Event::Leaves, trigger, {newAction(Verb::Start, {trigger})});
    addMoverRule(level, mover, Event::TimerFires, trigger, {newAction(Verb::SendBack, {mover})});
    return trigger;
}

} // namespace psy
