#include "core/logic/cutscenes/clip_cues.h"

#include "core/logic/raz_clips.h"
#include "core/logic/rule_kinds.h"

namespace psy {
namespace {

class ClipCueList {
public:
    void restWith(const QString& clip) { m_rest = clip; }

    /// `until` is when it gives way to the rest clip.
    void add(const ClipCue& cue, std::optional<double> until, bool goesOn) {
        restBefore(cue.time);
        if (!(goesOn && !m_cues.empty() && m_cues.back().clip == cue.clip)) {
            m_cues.push_back(cue);
        }
        m_until = until;
    }

    std::vector<ClipCue> finish() {
        restBefore(std::numeric_limits<double>::max());
        return std::move(m_cues);
    }

private:
    void restBefore(double time) {
        constexpr double touching = 0.002;
        constexpr float blendSeconds = 0.2F;
        if (m_until && *m_until + touching < time && !m_rest.isEmpty()) {
            m_cues.push_back({*m_until, m_rest, true, blendSeconds});
        }
    }

    std::vector<ClipCue> m_cues;
    QString m_rest;
    std::optional<double> m_until = 0;
};

} // namespace

std::map<NodeId, std::vector<ClipCue>> clipCues(const Level& level, const Cutscene& scene) {
    std::map<NodeId, ClipCueList> lists;
    const auto listOf = [&](const Who& who) -> ClipCueList& {
        const auto [found, isNew] = lists.try_emplace(who.id());
        if (isNew && who.isRaz) {
            found->second.restWith(razStandingClip);
        }
        return found->second;
    };
    for (const Track& track : scene.tracks) {
        if (track.isOn && canAct(level, track.actor) && !track.restClip.trimmed().isEmpty()) {
            listOf(track.actor).restWith(track.restClip);
        }
    }
    for (const auto& [track, block] : blocksInOrder(scene)) {
        const Action& action = block->action;
        const bool actionPlays = block->kind == BlockKind::Action && !action.text.trimmed().isEmpty();
        const ClipCue ofAction{block->start, action.text, action.loops, action.seconds > 0 ? action.seconds : 0};
        if (block->kind == BlockKind::Clip && canAct(level, track->actor) && !block->text.trimmed().isEmpty()) {
            listOf(track->actor)
                .add({block->start, block->text, block->loops, block->blendSeconds}, block->end(), block->from > 0);
        } else if (actionPlays && action.verb == Verb::PlayRazClip) {
            listOf({.isRaz = true}).add(ofAction, {}, false);
        } else if (actionPlays && action.verb == Verb::PlayClip) {
            for (const NodeId target : resolve(level, action.targets, Role::Thing)) {
                listOf({{target}}).add(ofAction, {}, false);
            }
        }
    }
    std::map<NodeId, std::vector<ClipCue>> cues;
    for (auto& [node, list] : lists) {
        cues[node] = list.finish();
    }
    return cues;
}

} // namespace psy
