#include "core/logic/cutscenes/staging.h"

#include "core/logic/block_kinds.h"
#include "core/logic/cutscenes/key_curve.h"

#include <cmath>

namespace psy {
namespace {

bool goesWithTarget(const Block& block) {
    return block.kind == BlockKind::Orbit || block.kind == BlockKind::Follow;
}

/// From straight above or below, it keeps its yaw.
void aimStance(Stance& camera, const Vec3& point) {
    const Vec3 way = point - camera.position;
    const float flat = std::hypot(way.x(), way.z());
    if (flat > 0.05F) {
        camera.yaw = toDegrees(std::atan2(-way.x(), -way.z()));
    }
    if (way.norm() > 0.05F) {
        camera.pitch = toDegrees(std::atan2(way.y(), flat));
    }
}

/// A rule's fade in is from the colour of the fade before it.
Block fadeOfAction(const Block& block, const Vec3& lastColour) {
    const bool isOut = block.action.verb == Verb::FadeOut;
    return withinLimits(Block{.kind = BlockKind::Fade,
                              .start = block.start,
                              .seconds = block.action.seconds,
                              .coverFrom = isOut ? 0.0F : 1,
                              .coverTo = isOut ? 1.0F : 0,
                              .colour = isOut ? block.action.colour : lastColour});
}

ActorMoment momentOfPart(const Blocking& blocking, const Blocking::Part& part, double time) {
    ActorMoment actor{{}, part.who, blocking.at(part.who, time).pose()};
    const auto* hiding = lastBegun(part.hidings, time, false, &std::pair<double, bool>::first);
    // What the cutscene first shows was hidden until then.
    actor.isHidden = hiding ? hiding->second : !part.hidings.empty() && !part.hidings.front().second;
    if (const ClipCue* cue = lastBegun(part.clips, time, false, &ClipCue::time)) {
        static_cast<PlayingClips&>(actor) = clipsAt(*cue, cue == part.clips.data() ? ClipCue() : cue[-1], time);
    }
    return actor;
}

} // namespace

Stance CameraMix::seen(const Stance& gameCamera, double time) const {
    StanceChange toGame = gameCamera - anchor;
    toGame[3] = shortestTurn(toGame[3] - turnNear) + turnNear;
    Stance camera = own + StanceChange(toGame * gameShare);
    camera.fieldOfView = std::clamp(camera.fieldOfView, narrowestView, widestView);
    const auto wave = [&](double speed, double phase) {
        return static_cast<float>(std::sin(2 * std::numbers::pi * (speed * shakeRate * time + phase)));
    };
    camera.yaw += camera.shake * (0.6F * wave(1, 0) + 0.4F * wave(1.7, 0.125));
    camera.pitch += camera.shake * (0.6F * wave(1.3, 0.25) + 0.4F * wave(0.6, 0));
    return camera;
}

float coverAt(const Block& fade, double time) {
    const double done = (std::min(time, fade.end()) - fade.motionStart()) / fade.motionSeconds();
    return std::lerp(fade.coverFrom, fade.coverTo, static_cast<float>(std::clamp(done, 0.0, 1.0)));
}

Stance chaseCameraBehind(const Stance& raz) {
    constexpr float radius = 735;
    constexpr float altitude = 14;
    constexpr float targetHeight = 150;
    const Vec3 offset(0, targetHeight + radius * std::sin(toRadians(altitude)),
                      -radius * std::cos(toRadians(altitude)));
    return outOfSpace(raz, {offset, 180, -altitude});
}

Staging::Staging(const Level& level, NodeId id)
    : m_scene(withinLimits(level[id].components.get<Cutscene>())), m_seconds(m_scene->seconds()),
      m_blocking(level, id, *m_scene) {
    for (const auto& [track, block] : blocksInOrder(*m_scene)) {
        const Verb verb = block->action.verb;
        if (traitsOf(block->kind).lane == Lane::Camera) {
            addShot(*block);
        } else if (block->kind == BlockKind::Fade) {
            m_fades.push_back(*block);
        } else if (block->kind == BlockKind::Action && (verb == Verb::FadeOut || verb == Verb::FadeIn)) {
            m_fades.push_back(fadeOfAction(*block, m_fades.empty() ? Vec3::Zero() : m_fades.back().colour));
        } else if (block->kind == BlockKind::Line && canAct(level, track->actor)) {
            m_lines.emplace_back(track->actor, *block);
        }
    }
}

void Staging::addShot(const Block& block) {
    const double start = block.start;
    Shot shot{block, cameraMixAt(start, true), shotAt(block, block.shareAt(start), start, false)};
    const bool glidesBack = block.kind == BlockKind::GameCamera;
    if (glidesBack ? shot.before.gameShare <= 0 : shot.before.gameShare >= 1) {
        // Where Raz is directed, the way round is settled now, so that it does not flip as he turns.
        const auto& turns = m_blocking.parts().at(noNode).turns;
        const bool isDirected = !turns.empty() && turns.front().block.start < block.end();
        const float turn =
            chaseCameraBehind(actorAt({.isRaz = true}, start)).yaw - mixOf(shot, start, false).anchor.yaw;
        const float usual = CameraMix().turnNear;
        shot.before.turnNear = usual + (isDirected ? shortestTurn(turn - usual) : 0);
    }
    m_shots.push_back(std::move(shot));
}

Stance Staging::keySpace(const Block& block, double time, bool approaching) const {
    Stance space = m_blocking.frame();
    if (goesWithTarget(block)) {
        const Stance target = m_blocking.at(block.target, time, approaching);
        space.position = target.position;
        space.yaw = block.kind == BlockKind::Follow && block.turnsAlong ? target.yaw : space.yaw;
    }
    return space;
}

Stance Staging::shotAt(const Block& block, double share, double time, bool approaching) const {
    Stance camera = curveAt(block, share);
    if (traitsOf(block.kind).keys == BlockTraits::Keys::First && !block.keys.empty()) {
        const Stance& first = block.keys.front().stance;
        camera.position = first.position;
        camera.yaw = first.yaw;
        camera.pitch = first.pitch;
    }
    const auto done = static_cast<float>(share);
    if (block.kind == BlockKind::Orbit) {
        camera = outOfSpace({{0, block.distance * done, 0}, block.degrees * done}, camera);
    } else if (block.kind == BlockKind::SideTrack) {
        camera.position = outOfSpace(camera, {{block.distance * done, 0, 0}}).position;
    }
    camera = outOfSpace(keySpace(block, time, approaching), camera);
    if (goesWithTarget(block) || m_blocking.exists(block.target)) {
        aimStance(camera, m_blocking.at(block.target, time, approaching).position + Vec3(0, block.aimHeight, 0));
    }
    return camera;
}

CameraMix Staging::mixOf(const Shot& shot, double time, bool approaching) const {
    const Block& block = shot.block;
    CameraMix mix = shot.before;
    if (block.kind == BlockKind::GameCamera) {
        const float left = motionLeft(block, time);
        mix.anchor = mix.gameShare > 0 ? mix.anchor : mix.own;
        mix.own = mix.anchor + StanceChange((mix.own - mix.anchor) * left);
        mix.gameShare = 1 - (1 - mix.gameShare) * left;
        return mix;
    }
    if (mix.gameShare >= 1) {
        mix.own = mix.anchor = shot.first;
    }
    // The difference from the shot before dies away, so no angle has to choose a way round more than once.
    const float left = blendLeft(block, time);
    mix.own = shotAt(block, block.shareAt(time), time, approaching) + StanceChange((mix.own - shot.first) * left);
    mix.gameShare *= left;
    // In quarters, which a script's numbers multiply by whole seconds exactly.
    mix.shakeRate = std::round(block.shakeRate * 4) / 4;
    return mix;
}

CameraMix Staging::cameraMixAt(double time, bool approaching) const {
    const Shot* shot = lastBegun(m_shots, time, approaching, [](const Shot& each) { return each.block.start; });
    return shot ? mixOf(*shot, time, approaching) : CameraMix{.gameShare = 1};
}

Stance Staging::cameraAt(double time) const {
    return cameraMixAt(time).seen(chaseCameraBehind(actorAt({.isRaz = true}, time)), time);
}

void Staging::lookUpScreen(CutsceneMoment& moment, double time) const {
    if (const Block* fade = lastBegun(m_fades, time, false, &Block::start)) {
        moment.fadeColour = fade->colour;
        moment.fadeCover = coverAt(*fade, time);
    }
    const auto* line = lastBegun(m_lines, time, false, [](const auto& each) { return each.second.start; });
    if (line && time < line->second.end()) {
        moment.speaker = line->first;
        moment.line = line->second.text;
    }
}

CutsceneMoment Staging::at(double time) const {
    CutsceneMoment moment{cameraAt(time)};
    for (const auto& [node, part] : m_blocking.parts()) {
        if (part.who.isRaz ||
            !(part.turns.empty() && part.clips.empty() && part.hidings.empty() && part.runs.empty())) {
            moment.actors.push_back(momentOfPart(m_blocking, part, time));
        }
    }
    lookUpScreen(moment, time);
    return moment;
}

Stance Staging::along(const Block& block, double share) const {
    const double time = block.timeOf(share);
    if (block.kind == BlockKind::GameCamera) {
        return cameraAt(time);
    }
    if (traitsOf(block.kind).lane == Lane::Camera) {
        return shotAt(block, share, time, false);
    }
    Stance stance = curveAt(block, block.kind == BlockKind::Move ? share : 0);
    if (block.kind == BlockKind::Move && block.turnsAlong) {
        stance.yaw = curveHeading(block, share).value_or(stance.yaw);
    }
    return outOfSpace(m_blocking.frame(), stance);
}

Stance Staging::toWorld(const Block& block, const BlockKey& key) const {
    return outOfSpace(keySpace(block, block.timeOf(key.at), false), key.stance);
}

BlockKey Staging::toKey(const Block& block, float at, const Stance& inWorld) const {
    return {at, intoSpace(keySpace(block, block.timeOf(at), false), inWorld)};
}

} // namespace psy
