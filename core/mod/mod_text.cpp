#include "core/mod/mod_text.h"

#include "core/author/edit_vars.h"
#include "core/author/place_edits.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/install/game.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace psy {
namespace {

QString identifierFrom(const QString& name) {
    static const QRegularExpression other("[^A-Za-z0-9_]+");
    const QString plain = storableName(withoutAccents(name.trimmed()));
    return plain.isEmpty() ? QStringLiteral("untitled") : QString(plain).replace(other, "_").left(48);
}

/// The script defines a global of the level's name, which must not be a keyword or replace one of Lua's own.
bool isUsableLevelName(const QString& identifier) {
    static const QRegularExpression twoLetters("^[A-Za-z]{2}");
    static const QStringList taken =
        QString("and break do else elseif end for function if in local nil not or repeat return then until while "
                "abs assert clock date dofile dostring error exit floor foreach format getn globals log max mod next "
                "print random read remove sin sort sqrt tag tan type write "
                "CreateObject EnablePower Global LevelScript LoadNewLevel Ob SetSkyBox")
            .split(' ');
    return identifier.contains(twoLetters) && areaName(identifier).isEmpty() && !taken.contains(identifier) &&
           safeRelativePath(identifier) == identifier;
}

std::optional<Vec3> playerStartOf(const Level& level) {
    std::optional<Vec3> start;
    level.forEach([&](const Node& node) {
        const auto* entity = node.as<plb::Entity>();
        if (!start && entity && entity->scriptClass.text.compare(playerStartClass, Qt::CaseInsensitive) == 0 &&
            entity->position.allFinite()) {
            start = entity->position;
        }
    });
    return start;
}

} // namespace

QString modName(const QString& chosen, const QString& levelPath) {
    if (!chosen.trimmed().isEmpty()) {
        return chosen;
    }
    return levelPath.isEmpty() ? QStringLiteral("untitled") : QFileInfo(levelPath).completeBaseName();
}

ModLayout::ModLayout(const QString& name) : folder(identifierFrom(name)) {
    levelName = isUsableLevelName(folder) ? folder : "ZZ" + folder;
    folder = safeRelativePath(folder);
    levelFile = "Levels/" + levelName + ".plb";
    scriptFile = "Scripts/" + levelName.left(2) + '/' + levelName + ".lua";
}

QString ModLayout::textureFile(const QString& storedPath) {
    return "Textures/" + safeRelativePath(storedPath).section('/', 1);
}

QByteArray levelScript(const QString& levelName, const ModSettings& settings, const Level& level) {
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
    if (const std::optional<Vec3> start = playerStartOf(level)) {
        for (int axis = 0; axis < 3; ++axis) {
            lines.append(QString("        Ob.default%1 = %2").arg("XYZ"[axis]).arg((*start)[axis], 0, 'f', 1));
        }
    }
    lines.append({"    end", "", "    function Ob:onBeginLevel()", "        %Ob.Parent.onBeginLevel(self)"});
    addText("        SetSkyBox(%1)", settings.sky);
    if (settings.allPowers) {
        lines.append("        EnablePower(kPOWER_ALL)");
    }
    lines.append({"    end", "", "    return Ob", "end", ""});
    return lines.join('\n').toLatin1();
}

QByteArray modDescription(const QString& levelName, const ModSettings& settings) {
    const QString owner = settings.author.trimmed().isEmpty() ? QString() : identifierFrom(settings.author) + '.';
    const QString description =
        settings.description.isEmpty() ? Tr::tr("Load it with %1").arg(loadCommand(levelName)) : settings.description;
    return QJsonDocument(QJsonObject{{"id", ("local.psyedit." + owner + levelName).toLower()},
                                     {"name", settings.name},
                                     {"description", description},
                                     {"author", settings.author},
                                     {"version", "1.0.0"},
                                     {"dependencies", QJsonArray()}})
        .toJson();
}

QString loadCommand(const QString& levelName) {
    return "LoadNewLevel(" + luaString(levelName) + ')';
}

QByteArray withModTurnedOn(const QByteArray& modList, const QString& folder) {
    if (modList.contains('\0')) {
        throw Error(Tr::tr("It is not plain text, and may have been saved as UTF-16. Save it as UTF-8 or ANSI."));
    }
    // Latin-1 gives each byte one character, so whatever encoding the other lines have comes back untouched.
    QString text = QString::fromLatin1(modList);
    const QRegularExpression line(R"((*ANYCRLF)^(?:\xEF\xBB\xBF)?[ \t]*)" + QRegularExpression::escape(folder) +
                                      R"([ \t]*,[ \t]*\K\d*)",
                                  QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    if (text.contains(line)) {
        return text.replace(line, "1").toLatin1();
    }
    const QByteArray lineEnd = modList.contains('\n') && !modList.contains("\r\n") ? "\n" : "\r\n";
    const bool endsInMidLine = !modList.isEmpty() && !modList.endsWith('\n') && modList != "\xEF\xBB\xBF";
    return modList + (endsInMidLine ? lineEnd : QByteArray()) + folder.toLatin1() + ",1" + lineEnd;
}

} // namespace psy
