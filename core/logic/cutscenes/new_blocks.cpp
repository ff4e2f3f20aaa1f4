#include "core/logic/cutscenes/new_blocks.h"

#include "core/level/queries.h"
#include "core/logic/cutscenes/key_curve.h"
#include "core/logic/cutscenes/key_edits.h"
#include "core/logic/rule_edits.h"

namespace psy {
namespace {

class BlockMaker {
public:
    BlockMaker(const Level& level, NodeId id, const Track& track, const BlockCues& cues, Block& block)
        : m_level(level), m_staging(level, id), m_track(track), m_cues(cues), m_block(block) {}

    void fill() {
        switch (m_block.kind) {
        case BlockKind::Orbit:
        case BlockKind::Follow:
            aimAt(subject().value_or(firstActor()));
            addKey(0, m_cues.view);
            break;
        case BlockKind::FixedShot:
        case BlockKind::SideTrack:
            addKey(0, m_cues.view);
            break;
        case BlockKind::CameraMove:
            pushIn();
            break;
        case BlockKind::Place:
            addKey(0, facingTheView(standingOn(m_cues.focus)));
            break;
        case BlockKind::Move:
            walk();
            break;
        case BlockKind::Turn:
            m_block.target = subject().value_or(Who());
            addKey(0, facingTheView(actor().position));
            break;
        case BlockKind::Fade:
            fade();
            break;
        case BlockKind::Action:
            target();
            break;
        default:
            break;
        }
    }

private:
    void addKey(float at, const Stance& inWorld) { m_block.keys.push_back(m_staging.toKey(m_block, at, inWorld)); }
    Stance actor() const { return m_staging.actorAt(m_track.actor, m_block.start); }

    std::optional<Who> subject() const {
        const Node* node = m_cues.selection.empty() ? nullptr : m_level.find(m_cues.selection.back());
        const Who who = node && !node->components.has<Cutscene>() ? actorOf(m_level, node->id) : Who();
        return m_staging.blocking().exists(who) && who != m_track.actor ? std::optional(who) : std::nullopt;
    }

    /// With none, an orbit goes round the cutscene's own node.
    Who firstActor() const {
        for (const Track& track : m_staging.scene().tracks) {
            if (track.kind == TrackKind::Actor && canAct(m_level, track.actor)) {
                return track.actor;
            }
        }
        return {.isRaz = m_block.kind == BlockKind::Follow};
    }

    void aimAt(const Who& who) {
        m_block.target = who;
        if (const Node* node = m_level.find(who.node.id); node && node->mesh()) {
            const Box3 bounds = worldBounds(m_level, std::array{node->id});
            const float origin = moverFrame(m_level, node->id).translation().y();
            m_block.aimHeight = bounds.isEmpty() ? 0 : std::round(bounds.center().y() - origin);
        }
    }

    /// A mesh's origin need not be at its foot.
    Vec3 standingOn(Vec3 ground) const {
        if (const Node* node = m_level.find(m_track.actor.id()); node && node->mesh()) {
            const Box3 bounds = worldBounds(m_level, std::array{node->id});
            ground.y() += bounds.isEmpty() ? 0 : moverFrame(m_level, node->id).translation().y() - bounds.min().y();
        }
        return ground;
    }

    /// The actor keeps its tilt.
    Stance facingTheView(const Vec3& position) const {
        const Vec3 way = m_cues.view.position - position;
        Stance stance = actor();
        stance.position = position;
        stance.yaw = std::round(toDegrees(std::atan2(way.x(), way.z())));
        return stance;
    }

    void pushIn() {
        Stance nearer = m_cues.view;
        nearer.position += nearer.pose().linear() * Vec3(0, 0, -(m_cues.focus - nearer.position).norm() / 3);
        addKey(0, m_cues.view);
        addKey(1, nearer);
    }

    void walk() {
        constexpr float leastWay = 300, unitsPerSecond = 250;
        const Stance from = actor();
        Stance to = from;
        to.position = standingOn(m_cues.focus);
        if ((to.position - from.position).norm() < leastWay / 2) {
            to.position = outOfSpace(from, {{0, 0, leastWay}}).position;
        }
        m_block.seconds =
            std::clamp(std::round(2 * (to.position - from.position).norm() / unitsPerSecond) / 2, 1.0F, 10.0F);
        addKey(0, from);
        addKey(1, to);
    }

    /// In from what covers the picture, or at the very start from black.
    void fade() {
        const CutsceneMoment moment = m_staging.at(m_block.start);
        if (moment.fadeCover > 0.5F || m_block.start < 0.1F) {
            std::swap(m_block.coverFrom, m_block.coverTo);
            m_block.colour = moment.fadeColour;
        }
    }

    void target() {
        const Role role = kindOf(m_block.action.verb).role;
        NodeIds suiting;
        for (const NodeId id : m_cues.selection) {
            if (m_level.find(id) && !m_level[id].components.has<Cutscene>() && role != Role::None) {
                suiting.push_back(nearestSuiting(m_level, id, role));
            }
        }
        std::erase(suiting, noNode);
        addTargets(m_level, m_block.action.targets, role, suiting);
    }

    const Level& m_level;
    const Staging m_staging;
    const Track& m_track;
    const BlockCues& m_cues;
    Block& m_block;
};

} // namespace

std::vector<BlockChoice> blockChoices(const Track& track) {
    if (track.kind == TrackKind::Sound || track.kind == TrackKind::Music) {
        return {{BlockKind::Action, track.kind == TrackKind::Sound ? Verb::Sound : Verb::Music}};
    }
    std::vector<BlockChoice> choices;
    for (int kind = 0; kind < std::ssize(blockKinds()); ++kind) {
        if (blockKinds()[kind].track == track.kind) {
            choices.push_back({static_cast<BlockKind>(kind)});
        }
    }
    return choices;
}

BlockChoice usualBlock(const Track& track) {
    const std::vector<BlockChoice> choices = blockChoices(track);
    return track.kind == TrackKind::Actor ? BlockChoice{BlockKind::Move}
           : choices.empty()              ? BlockChoice()
                                          : choices.front();
}

u32 addNewBlock(Level& level, NodeId id, int track, BlockChoice choice, double time, const BlockCues& cues) {
    u32 added = 0;
    changeCutscene(level, id, [&](Cutscene& scene) {
        Block block = newBlock(choice.kind, static_cast<float>(time));
        if (choice.kind == BlockKind::Action) {
            block.action = newAction(choice.verb);
        }
        if (track >= 0 && track < std::ssize(scene.tracks)) {
            BlockMaker(level, id, scene.tracks[track], cues, block).fill();
            fitIntoGap(block, scene.tracks[track]);
        }
        added = addBlock(scene, track, std::move(block));
    });
    return added;
}

} // namespace psy
