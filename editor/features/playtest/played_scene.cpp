#include "editor/features/playtest/played_scene.h"

#include "core/level/queries.h"
#include "core/logic/mover.h"
#include "core/logic/script/clip_uses.h"
#include "editor/features/animation/clip_library.h"
#include "editor/features/game/stand_ins.h"

namespace psy {

PlayedScene::PlayedScene(Level level, const Playable& playable) : m_level(std::move(level)) {
    const QSet<NodeId> actors = actorMeshes(m_level) & QSet<NodeId>(playable.sources.begin(), playable.sources.end());
    // A rig that has a script or an entity of its own is no actor, and plays clips where it stands.
    QHash<NodeId, NodeId> sourcesOfRigs;
    for (const ClipUse& use : clipUses(m_level)) {
        sourcesOfRigs.insert(rigTopOf(m_level, use.actor), use.actor);
    }
    // Each mesh goes with the nearest actor at or above it.
    std::vector<Look*> lookOfNode(m_level.idLimit());
    m_level.forEach([&](const Node& node) {
        Look*& look = lookOfNode[node.id];
        if (actors.contains(node.id)) {
            look = &m_actors[node.id];
            look->toOwn = moverFrame(m_level, node.id).inverse();
            look->rigged.emplace(m_level, rigTopOf(m_level, node.id));
        } else if (sourcesOfRigs.contains(node.id) && !actors.contains(sourcesOfRigs[node.id])) {
            look = &m_actors[sourcesOfRigs[node.id]];
            look->rigged.emplace(m_level, node.id);
        } else if (node.parent != noNode) {
            look = lookOfNode[node.parent];
        }
        if (look && node.mesh()) {
            look->meshes.push_back(node.id);
            m_governed.insert(node.id);
        }
    });
}

const PlayedScene::Look* PlayedScene::modelLook(const QString& key, const Playable& playable) {
    const auto model = playable.models.constFind(key);
    if (model == playable.models.cend()) {
        return nullptr;
    }
    Look& look = m_models[key];
    if (!look.model) {
        look.model = std::make_shared<PlacedScene>(*model);
        look.bounds = look.model->playableBounds();
        look.rigged.emplace(*model, rootNode);
    }
    return &look;
}

const PlayedScene::Look& PlayedScene::standInLook(const QString& scriptClass) {
    const auto [entry, isNew] = m_standIns.try_emplace(scriptClass);
    Look& look = entry->second;
    if (isNew) {
        OverlayMesh mesh = standInMesh(scriptClass);
        for (const OverlayMesh::Vertex& vertex : mesh.triangles) {
            look.bounds.extend(vertex.position);
        }
        if (!look.bounds.isEmpty()) {
            look.standIn = std::move(mesh);
        }
    }
    return look;
}

const PlayedScene::Look& PlayedScene::lookOf(const Playtest::Thing& thing, const Playable& playable) {
    if (const auto actor = m_actors.find(thing.source); actor != m_actors.end()) {
        return actor->second;
    }
    if (const Look* model = modelLook(thing.model, playable)) {
        return *model;
    }
    // The level itself draws a mesh that has a script, or an entity, of its own.
    const Node* source = m_level.find(thing.source);
    const bool isDrawn = source && (source->mesh() || source->linkedMesh != noNode);
    return standInLook(isDrawn ? QString() : thing.scriptClass);
}

bool PlayedScene::follow(const Playtest& playtest, ClipLibrary& clips) {
    std::vector<Shown> shown;
    shown.reserve(m_shown.size());
    for (const Playtest::Thing& thing : playtest.things()) {
        if (thing.isVisible && thing.pose.matrix().allFinite()) {
            const Look& look = lookOf(thing, playtest.level());
            const bool isRig = look.rigged && !look.rigged->isEmpty();
            shown.push_back({&look, thing.pose, isRig ? clips.playOf(thing.clips) : std::nullopt});
        }
    }
    const auto& wanted = playtest.screen().fog;
    const auto fog = wanted ? std::optional(Fog{wanted->colour, wanted->start, wanted->end}) : std::nullopt;
    const bool isSame = shown == m_shown && fog == m_fog;
    m_shown = std::move(shown);
    m_fog = fog;
    return !isSame;
}

PlayerView PlayedScene::view() const {
    PlayerView view{.governed = m_governed, .fog = m_fog};
    Overlay& standIns = view.overlays["playtest.1.things"];
    for (const auto& [look, pose, play] : m_shown) {
        const MeshPoses poses = play ? look->rigged->pose(*play) : MeshPoses();
        for (const NodeId id : look->meshes) {
            view.moved.push_back({id, look->toOwn ? pose * *look->toOwn : Affine::Identity()});
        }
        if (look->model) {
            view.models.push_back({look->model, pose, poses});
        } else {
            view.meshPoses.insert(poses);
        }
        if (look->standIn) {
            standIns.push_back({.mesh = *look->standIn,
                                .world = pose,
                                .depth = OverlayItem::Depth::Solid,
                                .shaded = true,
                                .bounds = look->bounds});
        }
    }
    return view;
}

Vec3 PlayedScene::topOf(const Playtest::Thing& thing, const Playable& playable) {
    const Box3 bounds = transformedBox(thing.pose, lookOf(thing, playable).bounds);
    const Vec3 origin = thing.pose.translation();
    return {origin.x(), bounds.isEmpty() ? origin.y() + raz::height : bounds.max().y(), origin.z()};
}

} // namespace psy
