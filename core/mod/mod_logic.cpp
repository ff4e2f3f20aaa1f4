#include "core/mod/mod_logic.h"

#include "core/base/error.h"
#include "core/logic/script/own_class.h"
#include "core/logic/script/rules_script.h"
#include "core/mod/known_names.h"
#include "core/mod/mod_clips.h"
#include "core/mod/mod_names.h"
#include "core/mod/sound_banks.h"

namespace psy {

ModLogic::ModLogic(const Level& level, const QString& levelName, const QString& levelPath, const Game* game,
                   Notes& notes)
    : m_level(level), m_levelName(levelName), m_game(game), m_notes(notes), m_plan(planLogic(level)),
      m_ownScript(readOwnScript(levelPath)) {
    if (!m_plan.refusals.empty()) {
        throw Error(m_plan.refusals.front().message);
    }
    for (LogicPlan::PlannedRule& planned : m_plan.rules) {
        for (Action& action : std::exchange(planned.rule.actions, {})) {
            if (const QString fault = bind(action); fault.isEmpty()) {
                planned.rule.actions.push_back(std::move(action));
            } else {
                m_notes.append(aboutRule(m_level, planned.place, fault));
            }
        }
    }
    for (LogicPlan::PlannedCutscene& scene : m_plan.cutscenes) {
        for (LogicPlan::Cue& cue : std::exchange(scene.cues, {})) {
            if (const QString fault = bind(cue.action); fault.isEmpty()) {
                scene.cues.push_back(std::move(cue));
            } else {
                m_notes.append(aboutCutscene(m_level, scene.node, fault));
            }
        }
    }
}

QString ModLogic::bind(Action& action) const {
    if (action.verb == Verb::LoadLevel) {
        action.text = levelToLoad(action.text, m_game);
    } else if (action.verb == Verb::Call) {
        if (!m_ownScript || !m_ownScript->functions.contains(action.text)) {
            return Tr::tr("The level's own script has no function '%1', so that action is left out.").arg(action.text);
        }
        action.text = ownGlobalName(m_levelName, action.text);
    }
    return {};
}

void ModLogic::bindClips(ModClips& clips) {
    m_plan.forEachAction([&](Action& action) {
        if (action.verb == Verb::PlayClip || action.verb == Verb::PlayRazClip) {
            action.text = clips.pathInMod(action.text);
        }
    });
    if (m_ownScript) {
        m_ownScript->text = clips.withPathsInMod(m_ownScript->text);
    }
}

Stage ModLogic::stage(const Level& built, const Progress& progress) const {
    return stageLogic(built, m_plan, mod_layout::modelFolder(m_levelName), m_notes, progress);
}

QStringList ModLogic::banksOfCues(const ModSettings& settings) const {
    QStringList cues{settings.music, settings.ambience};
    m_plan.forEachAction([&](const Action& action) {
        if (action.verb == Verb::Sound || action.verb == Verb::Music) {
            cues.append(action.text);
        }
    });
    cues.removeDuplicates();
    cues.removeIf([](const QString& cue) { return cue.isEmpty() || knownSounds().contains(cue, Qt::CaseInsensitive); });
    QStringList banks;
    for (const QString& cue : cues) {
        if (const QString bank = bankOfCue(cue, m_game); !bank.isEmpty()) {
            banks.append(bank);
        } else if (m_game) {
            m_notes.append(
                Tr::tr("No area of the game is known to have the sound '%1', so it may be silent.").arg(cue));
        }
    }
    return banks;
}

QMap<QString, Playable::Script> ModLogic::scripts(LevelScript script, const Stage& stage) const {
    QMap<QString, Playable::Script> scripts;
    const auto add = [&](const ScriptClass& made, const QString& source = {}) {
        scripts.insert(made.path(), {made.text, source});
        return made.name;
    };
    if (!m_plan.isEmpty()) {
        add(rulesRuntime());
        script.rulesClass = add(rulesScript(m_levelName, m_level, m_plan, stage));
    }
    if (!stage.models.isEmpty()) {
        add(actorRuntime());
    }
    if (m_ownScript) {
        script.parentClass = add(ownScriptClass(m_levelName, *m_ownScript), m_ownScript->path);
        script.ownFunctions = m_ownScript->functions;
    }
    script.soundBanks += banksOfCues(script.settings);
    script.soundBanks.sort();
    script.soundBanks.removeDuplicates();
    script.fog = m_level.components.get<DistanceFog>();
    script.start = playerStartOf(m_level);
    scripts.insert(mod_layout::scriptFile(m_levelName), {script.text()});
    return scripts;
}

} // namespace psy
