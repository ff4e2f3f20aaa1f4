#include "core/mod/level_script.h"

#include "core/author/edit_vars.h"
#include "core/author/player_start.h"
#include "core/base/error.h"
#include "core/base/names.h"
#include "core/logic/script/own_class.h"

namespace psy {
namespace {

/// No line if the text is empty.
QStringList lineWith(const QString& pattern, const QString& text) {
    const QString composed = text.normalized(QString::NormalizationForm_C);
    if (storableName(composed) != composed) {
        throw Error(Tr::tr("The level script holds only Latin-1 text, so it cannot name \"%1\". Change it in the "
                           "level's settings.")
                        .arg(text));
    }
    return text.isEmpty() ? QStringList() : QStringList{pattern.arg(luaString(composed))};
}

QStringList fogLines(const DistanceFog& fog) {
    const auto text = [](float value) { return QString::number(value, 'f', 3); };
    if (!fog.enabled) {
        return {};
    }
    return {QString("        SetDistanceFogColor(%1, %2, %3)")
                .arg(text(fog.colour.x()), text(fog.colour.y()), text(fog.colour.z())),
            QString("        SetDistanceFogRange(%1, %2)").arg(text(fog.start), text(fog.end)),
            "        SetDistanceFogEnable(1)"};
}

} // namespace

QByteArray LevelScript::text() const {
    QStringList lines{"-- Written by PsyEdit. Once you change this file, exports leave it alone.",
                      "function " + levelName + "(Ob)", "    if not Ob then",
                      "        Ob = CreateObject(" + luaString(parentClass) + ')'};
    lines.append(lineWith("        Ob.theme = %1", settings.music));
    lines.append(lineWith("        Ob.defaultAmbientSoundName = %1", settings.ambience));
    for (int axis = 0; axis < 3 && start; ++axis) {
        lines.append(QString("        Ob.default%1 = %2").arg("XYZ"[axis]).arg((*start)[axis], 0, 'f', 1));
    }

    lines.append("    end");

    const auto addMethod = [&](const QString& name, const QStringList& body) {
        lines.append({"", "    function Ob:" + name + "()", "        %Ob.Parent." + name + "(self)"});
        lines.append(body);
        if (ownFunctions.contains(name)) {
            lines.append("        " + ownGlobalName(levelName, name) + "(self)");
        }
        lines.append("    end");
    };
    // An earlier level script that this one derives from checks its own build, and starts the rules itself.
    const bool isOverEarlier = ownFunctions.contains(ownLevelClassFunction);

    QStringList loading;
    for (const QString& bank : soundBanks) {
        loading.append(lineWith("        LoadSoundData(%1)", bank));
    }
    // Levels that start with the same two letters share their saved flags.
    const QString key = luaString(levelName + (isOverEarlier ? "_build2" : "_build"));
    loading.append({"        -- A new export begins at the start, and a saved game at its checkpoint.",
                    "        if Global:load(" + key + ") ~= " + luaString(build) + " then",
                    "            Global:save(" + key + ", " + luaString(build) + ')',
                    "            " + forgetCheckpointCommand(levelName), "        end"});
    addMethod("onPreBeginLevel", loading);
    addMethod("onBeginLevel", lineWith("        SetSkyBox(%1)", settings.sky) + fogLines(fog.valid()) +
                                  QStringList(settings.allPowers ? 1 : 0, "        EnablePower(kPOWER_ALL)"));
    if (!rulesClass.isEmpty() || ownFunctions.contains("onPostBeginLevel")) {
        addMethod("onPostBeginLevel", QStringList(rulesClass.isEmpty() ? 0 : 1, "        self:startRules()"));
    }
    if (ownFunctions.contains("onEndLevel")) {
        addMethod("onEndLevel", {});
    }
    if (!rulesClass.isEmpty()) {
        lines.append({"", "    function Ob:startRules()", "        if not self.psyRules then",
                      "            self.psyRules = SpawnScript(" + luaString(rulesClass) + ", 'PsyEditRules')",
                      "            self.psyRules:beginRules(self)", "        end", "    end", "",
                      "    -- Called as each rule fires.", "    function Ob:traceRule(number)", "    end"});
    } else if (isOverEarlier) {
        lines.append({"", "    function Ob:startRules()", "    end"});
    }
    lines.append({"", "    return Ob", "end", ""});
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
