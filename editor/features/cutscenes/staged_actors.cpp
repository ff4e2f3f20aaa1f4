#include "editor/features/cutscenes/staged_actors.h"

#include "core/author/entity_classes.h"
#include "core/author/props.h"
#include "core/level/queries.h"
#include "core/logic/playable.h"
#include "editor/features/animation/clip_library.h"
#include "editor/features/animation/posed_rigs.h"
#include "editor/features/collision/raz_tool.h"

namespace psy {

StagedActors::StagedActors(Document& document)
    : m_document(document), m_views(document.state<Views>()), m_open(document.state<OpenCutscene>()) {
    document.state<PosedRigs>();
    connect(&document, &Document::committedChanged, this, [this] {
        m_entities.reset();
        show();
    });
    connect(&m_open, &OpenCutscene::changed, this, &StagedActors::show);
    connect(&m_open.playhead(), &Playhead::moved, this, &StagedActors::show);
    connect(&document.state<ClipLibrary>(), &ClipLibrary::changed, this, &StagedActors::show);
}

const StagedActors::Entities& StagedActors::entities() {
    if (const Level& level = m_document.committed(); !m_entities) {
        const NodeIds all = nodesOfKind(level, NodeKind::Entity);
        const Node* start = firstPlayerStart(level, all);
        m_entities = {start ? start->id : noNode};
        for (const NodeId id : all) {
            if (const EntityClass* known = classOf(level[id]); known && known->isUnseen &&
                                                               known->shape != EntityClass::Shape::None &&
                                                               shownModelKey(level[id]).isEmpty()) {
                m_entities->unseen.insert(id, std::nullopt);
            }
        }
    }
    return *m_entities;
}

void StagedActors::showOwnRaz(const std::optional<Affine>& pose) {
    constexpr Rgba colour{120, 200, 120, 255};
    Overlay overlay;
    if (pose) {
        if (!m_raz) {
            OverlayMesh figure;
            figure.addSolidCapsule(Vec3::Zero(), raz::radius, raz::height, colour);
            figure.addArrow({0, raz::height / 2, 0}, {0, raz::height / 2, 3 * raz::radius}, colour);
            m_raz = std::move(figure);
        }
        overlay.push_back({.mesh = *m_raz, .world = *pose, .depth = OverlayItem::Depth::Solid, .shaded = true});
    }
    m_views.setOverlay(ViewContent::standInsOverlay + QString(".raz"), std::move(overlay));
}

void StagedActors::show() {
    if (!std::exchange(m_isShowing, m_open.isStaged()) && !m_isShowing) {
        return;
    }
    const Level& level = m_document.level();
    StagedNodes staged = m_isShowing && m_open.isWatched() ? entities().unseen : StagedNodes();
    QHash<NodeId, RigPlay> plays;
    std::optional<Affine> ownRaz;
    const CutsceneMoment moment = m_isShowing ? m_open.staging().at(m_open.seconds()) : CutsceneMoment();
    for (const ActorMoment& actor : moment.actors) {
        const Node* node = level.find(actor.who.isRaz ? entities().playerStart : actor.who.node.id);
        if (!node) {
            ownRaz = actor.who.isRaz ? actor.pose : ownRaz;
            continue;
        }
        const Affine shift = actor.pose * moverFrame(level, node->id).inverse(Eigen::Isometry);
        for (const NodeId id : {node->id, node->linkedMesh}) {
            if (level.find(id)) {
                staged[id] = actor.isHidden ? std::nullopt : std::optional<Affine>(shift * worldTransform(level, id));
            }
        }
        if (const std::optional<RigPlay> play = m_document.state<ClipLibrary>().playOf(actor)) {
            plays[node->id] = *play;
        }
    }
    m_views.stage(std::move(staged));
    m_document.state<PosedRigs>().show("cutscene", std::move(plays));
    showOwnRaz(ownRaz);
    m_views.resketch();
}

} // namespace psy
