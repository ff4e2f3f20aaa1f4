#include "core/logic/cutscenes/cutscene_faults.h"

#include "core/author/entity_classes.h"
#include "core/author/player_start.h"
#include "core/geometry/segment.h"
#include "core/level/queries.h"
#include "core/logic/block_kinds.h"
#include "core/logic/cutscenes/key_curve.h"
#include "core/logic/rule_faults.h"
#include "core/logic/rule_kinds.h"

#include <QLocale>

namespace psy {
namespace {

bool usesTarget(const Block& block) {
    return std::ranges::any_of(traitsOf(block.kind).parameters, [](const BlockParameter& parameter) {
        return std::holds_alternative<Who Block::*>(parameter.member);
    });
}

QString faultOfTarget(const Level& level, const Block& block) {
    if (!usesTarget(block) || block.target.isRaz || !block.target.isSet()) {
        return {};
    }
    const Node* target = level.find(block.target.node.id);
    if (!target) {
        return Tr::tr("Its target was deleted. Pick %1.").arg(roleLabel(Role::Place));
    }
    return suits(*target, Role::Place) ? QString()
                                       : Tr::tr("'%1' is not %2.").arg(target->name(), roleLabel(Role::Place));
}

/// The game's own script or the mover's way would pull it elsewhere.
QString faultOfMoving(const Level& level, const Who& actor) {
    const Node* node = actor.isRaz ? nullptr : level.find(actor.node.id);
    return node && suits(*node, Role::Mover)
               ? Tr::tr("'%1' is a mover, and would jump back to its own way when it is next started. Start it with "
                        "an action instead.")
                     .arg(node->name())
               : QString();
}

/// The first of them that a move comes near to before its end.
NodeId passedOnTheWay(const Block& move, const Affine& frame, const std::map<NodeId, Vec3>& places) {
    constexpr float reach = 120;
    const int steps = 8 * static_cast<int>(move.keys.size());
    const auto at = [&](int step) {
        return Vec3(frame * curveAt(move, move.shareAt(move.start + double{move.seconds} * step / steps)).position);
    };
    const Vec3 end = at(steps);
    for (int step = 0; step < steps; ++step) {
        const Vec3 from = at(step), to = at(step + 1);
        for (const auto& [id, place] : places) {
            if (squaredDistanceToSegment(place, from, to) < reach * reach && (end - place).norm() > reach) {
                return id;
            }
        }
    }
    return noNode;
}

/// The game hands these out by itself, so only one who watches gets them.
QString faultOfPickups(const Level& level, NodeId id, const Cutscene& scene) {
    std::optional<std::map<NodeId, Vec3>> pickups;
    for (const auto& [track, block] : blocksInOrder(scene)) {
        if (!track->actor.isRaz || block->kind != BlockKind::Move || block->keys.size() < 2) {
            continue;
        }
        if (!pickups) {
            level.forEach([&, &found = pickups.emplace()](const Node& node) {
                if (const EntityClass* known = classOf(node);
                    known && known->category == EntityClass::Category::Pickups) {
                    found[node.id] = worldTransform(level, node.id).translation();
                }
            });
        }
        if (const NodeId passed = passedOnTheWay(*block, cutsceneFrame(level, id), *pickups); passed != noNode) {
            return aboutBlock(*block,
                              Tr::tr("Raz may take '%1' on his way, but not if the player skips. Lead him round it.")
                                  .arg(level[passed].name()));
        }
    }
    return {};
}

} // namespace

QString blockFault(const Level& level, const Track& track, const Block& block) {
    if (static_cast<std::size_t>(block.kind) >= blockKinds().size()) {
        return Tr::tr("It was made with a newer PsyEdit.");
    }
    const BlockTraits& traits = traitsOf(block.kind);
    if (block.end() > Cutscene::longestSeconds) {
        return Tr::tr("A cutscene ends after an hour at the latest.");
    }
    if (block.kind == BlockKind::Action) {
        return block.action.verb == Verb::Wait ? Tr::tr("Nothing waits for it. Move the later blocks instead.")
                                               : actionFault(level, block.action);
    }
    if ((block.kind == BlockKind::Clip || block.kind == BlockKind::Line) && block.text.trimmed().isEmpty()) {
        return Tr::tr("Fill in its field '%1'.").arg(Tr::tr(traits.parameters.front().hint.label));
    }
    if (QString fault = faultOfTarget(level, block); !fault.isEmpty()) {
        return fault;
    }
    if (block.keys.empty() &&
        (traits.keys != BlockTraits::Keys::None || (block.kind == BlockKind::Turn && !block.target.isSet()))) {
        return Tr::tr("It has no key.");
    }
    return traits.lane == Lane::Motion || traits.lane == Lane::Turn ? faultOfMoving(level, track.actor) : QString();
}

QString trackFault(const Level& level, const Track& track) {
    if (track.kind != TrackKind::Actor || track.actor.isRaz) {
        return {};
    }
    const Node* actor = level.find(track.actor.node.id);
    if (!actor) {
        return track.actor.isSet() ? Tr::tr("The actor of a track was deleted.") : Tr::tr("A track has no actor.");
    }
    if (isPlayerStart(*actor)) {
        return Tr::tr("The player start cannot act. Choose Raz instead.");
    }
    return canAct(level, track.actor) ? QString()
                                      : Tr::tr("'%1' is not %2.").arg(actor->name(), roleLabel(Role::Thing));
}

QStringList cutsceneFaults(const Level& level, NodeId id) {
    const auto scene = level[id].components.get<Cutscene>();
    QStringList faults;
    for (const Track& track : scene.tracks) {
        if (track.isOn && !track.blocks.empty()) {
            faults.append(trackFault(level, track));
        }
    }
    scene.forEachBlock([&](const Track& track, const Block& block) {
        if (const QString fault = blockFault(level, track, block); !fault.isEmpty()) {
            faults.append(aboutBlock(block, fault));
        }
    });
    if (scene.isSkippable) {
        faults.append(faultOfPickups(level, id, withinLimits(scene)));
    }
    faults.removeAll(QString());
    faults.removeDuplicates();
    return faults;
}

QString guessAboutRaz(const Level& level, NodeId id) {
    const Cutscene scene = withinLimits(level[id].components.get<Cutscene>());
    const Block* aiming = nullptr;
    for (const auto& [track, block] : blocksInOrder(scene)) {
        const bool places = (track->actor.isRaz && traitsOf(block->kind).lane == Lane::Motion) ||
                            (block->kind == BlockKind::Action && block->action.verb == Verb::Teleport);
        if (places && (!aiming || aiming->start == block->start)) {
            return {};
        }
        aiming = !aiming && block->target.isRaz && usesTarget(*block) ? block : aiming;
    }
    return aiming
               ? aboutBlock(*aiming, Tr::tr("The game cannot say where Raz is, so this may miss him. Place him first."))
               : QString();
}

QString aboutBlock(const Block& block, const QString& message) {
    const char* label = block.kind == BlockKind::Action ? kindOf(block.action.verb).label : traitsOf(block.kind).label;
    return Tr::tr("%1 at %2 s: %3").arg(Tr::tr(label), QLocale().toString(block.start, 'g', 5), message);
}

} // namespace psy
