#include "core/logic/script/cutscene_data.h"

#include "core/base/error.h"
#include "core/logic/cutscenes/takes.h"

namespace psy {
namespace {

/// In the order that runtime_takes.lua reads. An actor has only the first six.
QString luaStance(const Stance& stance, float gameShare, bool isCamera) {
    const std::array numbers{stance.position.x(), stance.position.y(), stance.position.z(), stance.yaw, stance.pitch,
                             stance.roll,         stance.fieldOfView,  stance.shake,        gameShare};
    QStringList texts;
    std::ranges::transform(std::span(numbers).first(isCamera ? numbers.size() : 6), std::back_inserter(texts),
                           luaNumber);
    return '{' + texts.join(", ") + '}';
}

/// Assumed: the game ignores damage in a cutscene. The others would end it in one way if watched, and in another if
/// skipped.
bool waitsForTheEnd(Verb verb) {
    return verb == Verb::Hurt || verb == Verb::Kill || verb == Verb::Throw || verb == Verb::LoadLevel;
}

class CutsceneWriter {
public:
    CutsceneWriter(LogicCalls& calls, const LogicPlan& plan, const std::function<void(const Action&)>& addAction)
        : m_calls(calls), m_plan(plan), m_addAction(addAction) {}

    void addScene(const LogicPlan::PlannedCutscene& scene) {
        const Staging& staging = *scene.staging;
        m_calls.add("cutscene", LuaRecord()
                                    .text("name", m_plan.names.value(scene.node))
                                    .number("seconds", static_cast<float>(staging.seconds()))
                                    .number("skippable", staging.scene().isSkippable ? 1 : 0));
        addTakes(cameraTakes(staging, m_room), true);
        for (const auto& [part, thing] : scene.actors) {
            m_calls.add("actor", LuaRecord().text("name", m_plan.names.value(thing)));
            addTakes(actorTakes(staging.blocking(), staging.blocking().parts().at(part), m_room), false);
        }
        const std::vector<FadeCue> fades = fadeCues(staging.fades());
        auto fade = fades.begin();
        for (const LogicPlan::Cue& cue : scene.cues) {
            for (; fade != fades.end() && fade->seconds <= cue.seconds; ++fade) {
                addFade(*fade);
            }
            addCue(cue);
        }
        std::for_each(fade, fades.end(), [&](const FadeCue& each) { addFade(each); });
    }

private:
    /// The game fades evenly by itself.
    struct FadeCue {
        float seconds, until;
        const Block* block;
    };

    static std::vector<FadeCue> fadeCues(const std::vector<Block>& fades) {
        std::vector<FadeCue> cues;
        for (const Block& fade : fades) {
            const auto within = [&](double time) {
                return static_cast<float>(std::clamp<double>(time, fade.start, fade.end()));
            };
            while (!cues.empty() && cues.back().seconds >= fade.start) {
                cues.pop_back();
            }
            const float begins = within(fade.motionStart());
            if (begins > fade.start) {
                cues.push_back({fade.start, fade.start, &fade});
            }
            cues.push_back({begins, within(fade.motionStart() + fade.motionSeconds()), &fade});
        }
        return cues;
    }

    void addTakes(const std::vector<Take>& takes, bool isCamera) {
        for (const Take& take : takes) {
            LuaRecord record;
            if (take.anchor) {
                record.code("anchor", luaStance(*take.anchor, 0, true)).number("turn", take.turnNear);
            }
            m_calls.add("take", isCamera ? record.number("rate", take.shakeRate) : record.flag("places", take.places));
            for (const Take::Sample& sample : take.samples) {
                m_calls.add("stance",
                            {luaNumber(sample.seconds), luaStance(sample.stance, sample.gameShare, isCamera)});
            }
        }
    }

    void addFade(const FadeCue& fade) {
        const Vec3& colour = fade.block->colour;
        m_calls.add("cue", {luaNumber(fade.seconds)});
        m_calls.add("act", LuaRecord()
                               .number("red", colour.x())
                               .number("green", colour.y())
                               .number("blue", colour.z())
                               .number("from", 255 * coverAt(*fade.block, fade.seconds))
                               .number("to", 255 * coverAt(*fade.block, fade.until + 1e-3))
                               .number("seconds", fade.until - fade.seconds)
                               .text("verb", "doFade"));
    }

    void addCue(const LogicPlan::Cue& cue) {
        const Action& action = cue.action;
        if (waitsForTheEnd(action.verb)) {
            m_calls.add("cueAfter", QStringList());
        } else {
            m_calls.add("cue", {luaNumber(cue.seconds)});
        }
        LuaRecord record;
        if (cue.speaker) {
            record.text("target", m_plan.names.value(*cue.speaker)).text("text", action.text);
            m_calls.add("act", record.text("verb", "doSay"));
        } else if (action.verb == Verb::PlayRazClip) {
            record.text("clip", action.text).number("seconds", action.seconds).flag("loops", action.loops);
            m_calls.add("act", record.text("verb", "doSceneClip"));
        } else {
            m_addAction(action);
        }
    }

    LogicCalls& m_calls;
    const LogicPlan& m_plan;
    const std::function<void(const Action&)>& m_addAction;
    std::size_t m_room = Take::mostSamples;
};

} // namespace

void describeCutscenes(LogicCalls& calls, const Level& level, const LogicPlan& plan,
                       const std::function<void(const Action&)>& addAction) {
    CutsceneWriter writer(calls, plan, addAction);
    for (const LogicPlan::PlannedCutscene& scene : plan.cutscenes) {
        try {
            writer.addScene(scene);
        } catch (const Error& error) {
            throw Error(aboutCutscene(level, scene.node, error.message()));
        }
    }
}

} // namespace psy
