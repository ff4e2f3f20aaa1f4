#include "core/logic/cutscene.h"

#include "core/level/component_type.h"
#include "core/logic/block_kinds.h"
#include "core/logic/easing.h"
#include "core/logic/rule_kinds.h"

namespace psy {
namespace {

void keepWithin(float& value, float low, float high, float fallback = 0) {
    value = std::clamp(std::isnan(value) ? fallback : value, low, high);
}

void keepWithinLimits(BlockKey& key) {
    Stance& stance = key.stance;
    keepWithin(key.at, 0, 1);
    for (float& coordinate : stance.position) {
        keepWithin(coordinate, -Mover::farthest, Mover::farthest);
    }
    for (float* angle : {&stance.yaw, &stance.pitch, &stance.roll}) {
        keepWithin(*angle, -Mover::mostDegrees, Mover::mostDegrees);
    }
    keepWithin(stance.fieldOfView, narrowestView, widestView, Stance::gameFieldOfView);
    keepWithin(stance.shake, 0, strongestShake);
}

} // namespace

PSY_COMPONENT(Cutscene);

Affine Stance::pose() const {
    return Eigen::Translation3f(position) * Eigen::AngleAxisf(toRadians(yaw), Vec3::UnitY()) *
           Eigen::AngleAxisf(toRadians(pitch), Vec3::UnitX()) * Eigen::AngleAxisf(toRadians(roll), Vec3::UnitZ());
}

Stance Stance::of(const Affine& pose, float fieldOfView) {
    const Mat3 turn = pose.linear();
    const float flat = std::hypot(turn(0, 2), turn(2, 2));
    Stance stance{.position = pose.translation(), .fieldOfView = fieldOfView};
    stance.pitch = toDegrees(std::atan2(-turn(1, 2), flat));
    // Straight up or down, yaw and roll turn about one line.
    const bool isVertical = flat < 1e-4F;
    stance.yaw = toDegrees(isVertical ? std::atan2(-turn(2, 0), turn(0, 0)) : std::atan2(turn(0, 2), turn(2, 2)));
    stance.roll = isVertical ? 0 : toDegrees(std::atan2(turn(1, 0), turn(1, 1)));
    return stance;
}

double Block::shareAt(double time) const {
    const double done = (std::clamp<double>(time, start, end()) - motionStart()) / motionSeconds();
    return easedShare(easing, std::clamp(done, 0.0, 1.0));
}

double Block::timeOf(double share) const {
    return motionStart() + easedTime(easing, share) * motionSeconds();
}

double Cutscene::seconds() const {
    double last = 0;
    forEachBlock([&](const Track&, const Block& block) { last = std::max(last, block.end()); });
    return last;
}

void Cutscene::forEachBlock(const std::function<void(const Track&, const Block&)>& visit) const {
    for (const Track& track : tracks) {
        for (const Block& block : track.isOn ? std::span(track.blocks) : std::span<const Block>()) {
            visit(track, block);
        }
    }
}

NodeIds Cutscene::actedOn(NodeId /*owner*/) const {
    NodeIds ids;
    for (const Track& track : tracks) {
        const bool acts = track.isOn && !(track.blocks.empty() && track.restClip.isEmpty());
        if (acts && track.actor.isSet() && !track.actor.isRaz) {
            ids.push_back(track.actor.node.id);
        }
    }
    forEachBlock([&](const Track&, const Block& block) {
        if (block.kind == BlockKind::Action && kindOf(block.action.verb).role == Role::Thing) {
            std::ranges::transform(block.action.targets, std::back_inserter(ids), &NodeRef::id);
        }
    });
    return ids;
}

Block withinLimits(Block block) {
    constexpr float farthestShare = 1e6F;
    const Block defaults;
    keepWithin(block.start, 0, Cutscene::longestSeconds);
    keepWithin(block.seconds, Block::shortestSeconds,
               std::max(Cutscene::longestSeconds - block.start, Block::shortestSeconds), defaults.seconds);
    if (!(block.from < block.to && block.from > -farthestShare && block.to < farthestShare)) {
        block.from = 0;
        block.to = 1;
    }
    if (block.easing < Mover::Easing::None || block.easing > Mover::Easing::InAndOut) {
        block.easing = defaults.easing;
    }
    // Also those that its kind does not show, since a hand-edited file may hold anything there.
    for (float Block::*member : {&Block::aimHeight, &Block::blendSeconds, &Block::degrees, &Block::distance,
                                 &Block::shakeRate, &Block::coverFrom, &Block::coverTo}) {
        keepWithin(block.*member, -Mover::farthest, Mover::farthest, defaults.*member);
    }
    for (const BlockParameter& parameter : traitsOf(block.kind).parameters) {
        if (const auto* member = std::get_if<float Block::*>(&parameter.member)) {
            keepWithin(block.**member, parameter.hint.low, parameter.hint.high);
        }
    }
    for (float& share : block.colour) {
        keepWithin(share, 0, 1);
    }
    block.keys.resize(std::min<std::size_t>(block.keys.size(), Block::mostKeys));
    std::ranges::for_each(block.keys, keepWithinLimits);
    std::ranges::stable_sort(block.keys, {}, &BlockKey::at);
    return block;
}

Cutscene withinLimits(Cutscene scene) {
    std::size_t room = Cutscene::mostBlocks;
    for (Track& track : scene.tracks) {
        std::erase_if(track.blocks,
                      [](const Block& block) { return static_cast<std::size_t>(block.kind) >= blockKinds().size(); });
        track.blocks.resize(std::min(track.blocks.size(), room));
        room -= track.blocks.size();
        for (Block& block : track.blocks) {
            block = withinLimits(std::move(block));
        }
    }
    return scene;
}

std::vector<std::pair<const Track*, const Block*>> blocksInOrder(const Cutscene& scene) {
    std::vector<std::pair<const Track*, const Block*>> blocks;
    scene.forEachBlock([&](const Track& track, const Block& block) { blocks.emplace_back(&track, &block); });
    // At one time, an actor is placed before it moves, and moves before it turns.
    std::ranges::stable_sort(blocks, {}, [](auto each) { return std::pair(each.second->start, each.second->kind); });
    return blocks;
}

bool canAct(const Level& level, const Who& who) {
    const Node* node = level.find(who.node.id);
    return who.isRaz || (node && suits(*node, Role::Thing));
}

NodeIds cutscenesOf(const Level& level) {
    NodeIds ids;
    level.forEach([&](const Node& node) {
        if (node.components.has<Cutscene>()) {
            ids.push_back(node.id);
        }
    });
    return ids;
}

Affine cutsceneFrame(const Level& level, NodeId id) {
    const Stance stance = Stance::of(moverFrame(level, id));
    return Stance{stance.position, stance.yaw}.pose();
}

} // namespace psy
