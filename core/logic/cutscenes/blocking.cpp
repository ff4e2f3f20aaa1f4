#include "core/logic/cutscenes/blocking.h"

#include "core/author/player_start.h"
#include "core/level/queries.h"
#include "core/logic/block_kinds.h"
#include "core/logic/cutscenes/clip_cues.h"
#include "core/logic/cutscenes/cutscene_wiring.h"
#include "core/logic/cutscenes/key_curve.h"
#include "core/logic/rule_kinds.h"

#include <cmath>

namespace psy {
namespace {

Stance homeStance(const Level& level, NodeId id) {
    const Affine frame = moverFrame(level, id);
    return frame.matrix().allFinite() ? Stance::of(frame) : Stance();
}

/// The trigger of the first rule that plays the cutscene, and the first player start.
std::pair<NodeId, NodeId> whereRazMayBe(const Level& level, NodeId scene) {
    NodeId trigger = noNode;
    NodeId start = noNode;
    level.forEach([&](const Node& node) {
        if (start == noNode && isPlayerStart(node)) {
            start = node.id;
        }
        const auto* rules = node.components.find<Rules>();
        for (const Rule& rule : rules ? std::span(rules->list) : std::span<const Rule>()) {
            if (trigger == noNode && kindOf(rule.event).role == Role::Trigger && playsCutscene(rule, scene)) {
                const NodeIds triggers = resolve(level, rule.subjects, Role::Trigger);
                trigger = triggers.empty() ? noNode : triggers.front();
            }
        }
    });
    return {trigger, start};
}

Stance razAtFirst(const Level& level, NodeId scene) {
    const auto [trigger, start] = whereRazMayBe(level, scene);
    const Stance home = homeStance(level, start == noNode ? scene : start);
    Stance raz{home.position, home.yaw};
    if (trigger != noNode) {
        const Box3 box = transformedBox(worldTransform(level, trigger), localBounds(level[trigger]));
        if (!box.isEmpty() && box.sizes().allFinite()) {
            raz.position = {box.center().x(), box.min().y(), box.center().z()};
        }
    }
    return raz;
}

double secondsRun(const Blocking::Part& mover, const Blocking::Run& run, double time) {
    const double done = std::max(run.done + (time - run.time) * run.direction, 0.0);
    return mover.way.repeat == Mover::Repeat::Once ? std::min(done, cycleSeconds(mover.way)) : done;
}

void noteRun(Blocking::Part& mover, Verb verb, double time) {
    const auto last = std::find_if(mover.runs.rbegin(), mover.runs.rend(), [](auto run) { return run.direction; });
    const int lastWay = last == mover.runs.rend() ? -1 : last->direction;
    const int direction = verb == Verb::Start ? 1 : verb == Verb::Stop ? 0 : verb == Verb::Reverse ? -lastWay : -1;
    mover.runs.push_back({time, mover.runs.empty() ? 0 : secondsRun(mover, mover.runs.back(), time), direction});
}

} // namespace

Blocking::Blocking(const Level& level, NodeId id, const Cutscene& scene)
    : m_level(level), m_frame(homeStance(level, id)) {
    m_parts[noNode] = {{.isRaz = true}, razAtFirst(level, id)};
    for (const auto& [track, block] : blocksInOrder(scene)) {
        noteBlock(*track, *block);
    }
    for (auto& [node, cues] : clipCues(level, scene)) {
        if (Part* part = enlist({{node}, node == noNode})) {
            part->clips = std::move(cues);
        }
    }
    for (auto& [node, part] : m_parts) {
        part.carrier = node == noNode ? noNode : level[node].parent;
        while (part.carrier != noNode && !m_parts.contains(part.carrier)) {
            part.carrier = level[part.carrier].parent;
        }
    }
    orderTurns();
}

bool Blocking::exists(const Who& who) const {
    const Node* node = m_level.find(who.node.id);
    return who.isRaz || (node && suits(*node, Role::Place));
}

Blocking::Part* Blocking::enlist(const Who& who) {
    if (!exists(who)) {
        return nullptr;
    }
    const auto [found, isNew] = m_parts.try_emplace(who.id());
    if (isNew) {
        found->second = {who, homeStance(m_level, who.node.id)};
    }
    return &found->second;
}

void Blocking::noteBlock(const Track& track, const Block& block) {
    enlist(block.target);
    if (block.kind == BlockKind::Action) {
        return noteAction(block);
    }
    const Lane lane = traitsOf(block.kind).lane;
    const bool moves = lane == Lane::Motion && !block.keys.empty();
    const bool turns = lane == Lane::Turn && (exists(block.target) || !block.keys.empty());
    if (Part* part = (moves || turns) && canAct(m_level, track.actor) ? enlist(track.actor) : nullptr) {
        part->turns.push_back({block});
        if (moves) {
            part->moves.push_back(block);
        }
    }
}

void Blocking::noteAction(const Block& block) {
    const Verb verb = block.action.verb;
    const Role role = kindOf(verb).role;
    for (const NodeId target : resolve(m_level, block.action.targets, role)) {
        if (verb == Verb::Teleport) {
            const Stance place = homeStance(m_level, target);
            Block teleport = block;
            teleport.keys = {{0, intoSpace(m_frame, {place.position, place.yaw})}};
            m_parts[noNode].moves.push_back(teleport);
            m_parts[noNode].turns.push_back({teleport});
        } else if (verb == Verb::Show || verb == Verb::Hide || verb == Verb::Spawn || verb == Verb::Remove) {
            enlist({{target}})->hidings.emplace_back(block.start, verb == Verb::Hide || verb == Verb::Remove);
        } else if ((role == Role::Mover || role == Role::MoverOrTimer) && suits(m_level[target], Role::Mover)) {
            Part& mover = *enlist({{target}});
            if (mover.runs.empty()) {
                mover.way = moverTrack(m_level[target].components.get<Mover>(), mover.home.pose());
            }
            if (!mover.way.legs.empty()) {
                noteRun(mover, verb, block.start);
            }
        }
    }
}

/// A turn needs the heading that came before it, and those of the carriers of whom it faces: so all go by time.
void Blocking::orderTurns() {
    std::vector<std::pair<Part*, Turning>> turns;
    for (auto& [node, part] : m_parts) {
        for (Turning& turn : std::exchange(part.turns, {})) {
            turns.emplace_back(&part, std::move(turn));
        }
    }
    std::ranges::stable_sort(turns, {}, [](const auto& each) { return each.second.block.start; });
    for (auto& [part, turn] : turns) {
        const double time = turn.block.start;
        const float before = ownAt(*part, time, part->turns.empty() || part->turns.back().block.start < time).yaw;
        turn.offAtFirst = shortestTurn(before - wantedHeading(*part, turn.block, time, false));
        part->turns.push_back(std::move(turn));
    }
}

Stance Blocking::placed(const Part& part, double time, bool approaching) const {
    if (const Block* move = lastBegun(part.moves, time, approaching, &Block::start)) {
        return outOfSpace(m_frame, move->kind == BlockKind::Move ? curveAt(*move, move->shareAt(time))
                                                                 : move->keys.front().stance);
    }
    const Run* run = lastBegun(part.runs, time, approaching, &Run::time);
    return run ? Stance::of(poseAt(part.way, secondsRun(part, *run, time))) : part.home;
}

float Blocking::wantedHeading(const Part& part, const Block& turn, double time, bool approaching) const {
    const float keyed = m_frame.yaw + curveAt(turn, turn.kind == BlockKind::Move ? turn.shareAt(time) : 0).yaw;
    if (turn.kind == BlockKind::Move && turn.turnsAlong) {
        const std::optional<float> heading = curveHeading(turn, turn.shareAt(time));
        return heading ? m_frame.yaw + *heading : keyed;
    }
    if (turn.kind != BlockKind::Turn || !exists(turn.target)) {
        return keyed;
    }
    // Not where its carrier takes it, since that may be turning to face this one.
    const Part& target = m_parts.at(turn.target.id());
    // A block that begins as the turn ends does not count, whichever way their times were rounded.
    time = std::min(time, turn.end() * (1 - 3e-7));
    const Vec3 way = placed(target, time, approaching).position - placed(part, time, approaching).position;
    return std::hypot(way.x(), way.z()) > 0.01F ? toDegrees(std::atan2(way.x(), way.z())) : keyed;
}

Stance Blocking::ownAt(const Part& part, double time, bool approaching) const {
    Stance stance = placed(part, time, approaching);
    if (const Turning* turn = lastBegun(part.turns, time, approaching, [](auto& each) { return each.block.start; })) {
        const Block& block = turn->block;
        time = std::min(time, block.end());
        const float left = block.kind == BlockKind::Turn   ? motionLeft(block, time)
                           : block.kind == BlockKind::Move ? blendLeft(block, time)
                                                           : 0;
        stance.yaw = wantedHeading(part, block, time, approaching) + turn->offAtFirst * left;
    }
    return stance;
}

Stance Blocking::at(const Who& who, double time, bool approaching) const {
    if (!exists(who)) {
        return m_frame;
    }
    const auto found = m_parts.find(who.id());
    if (found == m_parts.end()) {
        return homeStance(m_level, who.node.id);
    }
    const Part& part = found->second;
    Stance own = ownAt(part, time, approaching);
    if (part.carrier == noNode) {
        return own;
    }
    const Part& carrier = m_parts.at(part.carrier);
    return Stance::of(at(carrier.who, time, approaching).pose() * carrier.home.pose().inverse(Eigen::Isometry) *
                      own.pose());
}

} // namespace psy
