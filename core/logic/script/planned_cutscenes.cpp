#include "core/logic/script/planned_cutscenes.h"

#include "core/base/error.h"
#include "core/logic/cutscenes/cutscene_faults.h"
#include "core/logic/cutscenes/staging.h"

namespace psy {
namespace {

class CutscenePlanner {
public:
    CutscenePlanner(const Level& level, const MeshEntities& entities, NodeId id)
        : m_level(level), m_entities(entities), m_scene{id, std::make_shared<const Staging>(level, id)} {}

    LogicPlan::PlannedCutscene plan() {
        for (const auto& [track, block] : blocksInOrder(m_scene.staging->scene())) {
            try {
                addBlock(*track, *block);
            } catch (const Error& error) {
                throw Error(aboutBlock(*block, error.message()));
            }
        }
        for (const auto& [node, part] : m_scene.staging->blocking().parts()) {
            if (const std::optional<NodeId> actor = inGame(part.who); actor && !part.turns.empty()) {
                m_scene.actors.push_back({node, *actor});
            }
            for (const ClipCue& cue : part.clips) {
                add(cue.time, {.verb = part.who.isRaz ? Verb::PlayRazClip : Verb::PlayClip,
                               .targets = {{node}},
                               .text = cue.clip,
                               .seconds = cue.blendSeconds,
                               .loops = cue.loops});
            }
        }
        std::ranges::stable_sort(m_scene.cues, {}, &LogicPlan::Cue::seconds);
        return std::move(m_scene);
    }

private:
    /// The thing that stands for it, or noNode for Raz.
    std::optional<NodeId> inGame(const Who& who) const {
        Action show{Verb::Show, {who.node}};
        if (who.isRaz) {
            return noNode;
        }
        return canAct(m_level, who) && planAction(m_level, m_entities, m_scene.node, show)
                   ? std::optional(show.targets.front().id)
                   : std::nullopt;
    }

    void add(double seconds, Action action, std::optional<NodeId> speaker = {}) {
        if (planAction(m_level, m_entities, m_scene.node, action)) {
            m_scene.cues.push_back({static_cast<float>(seconds), std::move(action), speaker});
        }
    }

    void addBlock(const Track& track, const Block& block) {
        // The staging has the clips and the fades.
        constexpr std::array leftOut{Verb::Wait, Verb::PlayClip, Verb::PlayRazClip, Verb::FadeOut, Verb::FadeIn};
        if (block.kind == BlockKind::Action && std::ranges::count(leftOut, block.action.verb) == 0) {
            add(block.start, block.action);
        }
        if (const std::optional<NodeId> speaker = block.kind == BlockKind::Line ? inGame(track.actor) : std::nullopt) {
            const bool goesOn = block.from > 0 && m_lastLines.value(*speaker) == block.text;
            m_lastLines[*speaker] = block.text;
            if (!goesOn) {
                add(block.start, {.verb = Verb::Message, .text = block.text}, speaker);
            }
        }
    }

    const Level& m_level;
    const MeshEntities& m_entities;
    LogicPlan::PlannedCutscene m_scene;
    QHash<NodeId, QString> m_lastLines;
};

void checkCutsceneSize(const Cutscene& scene) {
    std::size_t blocks = 0;
    for (const Track& track : scene.tracks) {
        blocks += track.blocks.size();
    }
    if (blocks > Cutscene::mostBlocks) {
        throw Error(Tr::tr("It has more than %L1 blocks. Make two cutscenes of it.").arg(Cutscene::mostBlocks));
    }
}

} // namespace

void planCutscenes(const Level& level, const MeshEntities& entities, LogicPlan& plan) {
    for (const NodeId id : cutscenesOf(level)) {
        try {
            checkCutsceneSize(*level[id].components.find<Cutscene>());
            plan.cutscenes.push_back(CutscenePlanner(level, entities, id).plan());
        } catch (const Error& error) {
            plan.refusals.push_back({id, aboutCutscene(level, id, error.message())});
        }
    }
}

} // namespace psy
