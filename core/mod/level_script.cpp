#include "core/mod/level_script.h"

#include "core/author/edit_vars.h"
#include "core/base/error.h"
#include "core/base/names.h"
#include "core/check/validators.h"

namespace psy {

QByteArray LevelScript::text() const {
    QStringList lines{"-- Written by PsyEdit. Once you change this file, exports leave it alone.",
                      "function " + levelName + "(Ob)", "    if not Ob then",
                      "        Ob = CreateObject('LevelScript')"};
    const auto addText = [&](const QString& pattern, const QString& text) {
        const QString composed = text.normalized(QString::NormalizationForm_C);
        if (storableName(composed) != composed) {
            throw Error(Tr::tr("The level script holds only Latin-1 text, so it cannot name \"%1\". Change it in the "
                               "level's settings.")
                            .arg(text));
        }
        if (!text.isEmpty()) {
            lines.append(pattern.arg(luaString(composed)));
        }
    };
    addText("        Ob.theme = %1", settings.music);
    addText("        Ob.defaultAmbientSoundName = %1", settings.ambience);
    for (int axis = 0; axis < 3 && start; ++axis) {
        lines.append(QString("        Ob.default%1 = %2").arg("XYZ"[axis]).arg((*start)[axis], 0, 'f', 1));
    }

    lines.append({"    end", "", "    function Ob:onPreBeginLevel()", "        %Ob.Parent.onPreBeginLevel(self)"});
    for (const QString& bank : soundBanks) {
        addText("        LoadSoundData(%1)", bank);
    }
    // Levels that start with the same two letters share their saved flags.
    const QString key = luaString(levelName + "_build");
    lines.append({"        -- A new export begins at the start, and a saved game at its checkpoint.",
                  "        if Global:load(" + key + ") ~= " + luaString(build) + " then",
                  "            Global:save(" + key + ", " + luaString(build) + ')',
                  "            " + forgetCheckpointCommand(levelName), "        end"});

    lines.append({"    end", "", "    function Ob:onBeginLevel()", "        %Ob.Parent.onBeginLevel(self)"});
    addText("        SetSkyBox(%1)", settings.sky);
    if (settings.allPowers) {
        lines.append("        EnablePower(kPOWER_ALL)");
    }
    lines.append({"    end", "", "    return Ob", "end", ""});
    return lines.join('\n').toLatin1();
}

std::optional<Vec3> playerStartOf(const Level& level) {
    std::optional<Vec3> start;
    level.forEach([&](const Node& node) {
        if (!start && isPlayerStart(node) && node.as<plb::Entity>()->position.allFinite()) {
            start = node.as<plb::Entity>()->position;
        }
    });
    return start;
}

QString loadCommand(const QString& levelName) {
    return "LoadNewLevel(" + luaString(levelName) + ')';
}

QString forgetCheckpointCommand(const QString& levelName) {
    // The game keeps one checkpoint for each area, under its letters in capitals.
    return "Global:clearPlayerRespawnPointName(" + luaString(levelName.left(2).toUpper()) + ')';
}

} // namespace psy
