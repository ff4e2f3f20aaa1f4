#include "core/logic/script/clip_uses.h"

#include "core/level/own_clips.h"
#include "core/logic/cutscene.h"
#include "core/logic/rule_kinds.h"

#include <set>

namespace psy {
namespace {

using ClipPathVisitor = std::function<void(const NodeIds& actors, QString& path, bool isOn)>;

void visitClipPath(const Level& level, Action& action, bool isOn, const ClipPathVisitor& visit) {
    if (action.verb == Verb::PlayClip) {
        visit(resolve(level, action.targets, kindOf(action.verb).role), action.text, isOn);
    } else if (action.verb == Verb::PlayRazClip) {
        visit({noNode}, action.text, isOn);
    }
}

void visitClipPaths(const Level& level, Rules& rules, const ClipPathVisitor& visit) {
    for (Rule& rule : rules.list) {
        for (Action& action : rule.actions) {
            visitClipPath(level, action, rule.isOn, visit);
        }
    }
}

void visitClipPaths(const Level& level, Cutscene& scene, const ClipPathVisitor& visit) {
    for (Track& track : scene.tracks) {
        const bool hasActor = track.kind == TrackKind::Actor && canAct(level, track.actor);
        const NodeIds actors = hasActor ? NodeIds{track.actor.isRaz ? noNode : track.actor.node.id} : NodeIds();
        visit(actors, track.restClip, track.isOn);
        for (Block& block : track.blocks) {
            if (block.kind == BlockKind::Clip) {
                visit(actors, block.text, track.isOn);
            } else if (block.kind == BlockKind::Action) {
                visitClipPath(level, block.action, track.isOn, visit);
            }
        }
    }
}

/// Returns the node's components with whatever `visit` has made of the paths.
Components withVisitedClipPaths(const Level& level, const Node& node, const ClipPathVisitor& visit) {
    Components components = node.components;
    const auto visitIn = [&]<class Component>(const Component* found) {
        if (found) {
            Component changed = *found;
            visitClipPaths(level, changed, visit);
            components.set(std::move(changed));
        }
    };
    visitIn(node.components.find<Rules>());
    visitIn(node.components.find<Cutscene>());
    return components;
}

} // namespace

std::vector<ClipUse> clipUses(const Level& level) {
    std::set<std::tuple<NodeId, NodeId, QString>> found;
    level.forEach([&](const Node& node) {
        withVisitedClipPaths(level, node, [&](const NodeIds& actors, const QString& typed, bool isOn) {
            const QString path = typed.isEmpty() ? typed : tidyClipPath(typed);
            for (const NodeId actor : isOn && !path.isEmpty() ? actors : NodeIds()) {
                found.emplace(node.id, actor, path);
            }
        });
    });
    std::vector<ClipUse> uses;
    uses.reserve(found.size());
    for (const auto& [owner, actor, path] : found) {
        uses.push_back({owner, actor, path});
    }
    return uses;
}

void followImportedClips(Level& level) {
    QHash<QString, QString> pathsByName;
    for (const OwnClip& clip : ownClips(level).list) {
        pathsByName.insert(clipName(clip.path).toLower(), clip.path);
    }
    if (pathsByName.isEmpty()) {
        return;
    }
    const Level before = level;
    const auto follow = [&](const NodeIds& actors, QString& path, bool /*isOn*/) {
        const auto isMesh = [&](NodeId id) {
            return id != noNode && (before[id].mesh() || before[id].linkedMesh != noNode);
        };
        if (!path.isEmpty() && std::ranges::any_of(actors, isMesh)) {
            path = pathsByName.value(clipFileName(clipName(path)).toLower(), path);
        }
    };
    before.forEach([&](const Node& node) {
        if (Components components = withVisitedClipPaths(before, node, follow); components != node.components) {
            level.edit(node.id).components = std::move(components);
        }
    });
}

} // namespace psy
