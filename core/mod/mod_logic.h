#pragma once

#include "core/install/game.h"
#include "core/logic/own_script.h"
#include "core/logic/playable.h"
#include "core/logic/script/stage.h"
#include "core/mod/level_script.h"

namespace psy {

class ModClips;

/// A level's rules, movers and own Lua on their way into a mod, or into a playtest.
class ModLogic {
public:
    /// Throws an Error for what the game could not run. `level` must outlive this, and `game` may be null.
    ModLogic(const Level& level, const QString& levelName, const QString& levelPath, const Game* game, Notes& notes);

    /// `built` is the level with no editor-only node, or its game build.
    Stage stage(const Level& built, const Progress& progress) const;
    /// Every script, by its path in the mod. `script` gains the banks of all cues, and its ties to the other scripts.
    QMap<QString, Playable::Script> scripts(LevelScript script, const Stage& stage) const;

    /// Makes the rules, the cutscenes and the own Lua name clips where the mod has them.
    void bindClips(ModClips& clips);

    const LogicPlan& plan() const { return m_plan; }

private:
    /// Says why, if the action calls a function that is not there.
    QString bind(Action& action) const;
    QStringList banksOfCues(const ModSettings& settings) const;

    const Level& m_level;
    QString m_levelName;
    const Game* m_game;
    Notes& m_notes;
    LogicPlan m_plan;
    std::optional<OwnScript> m_ownScript;
};

} // namespace psy
