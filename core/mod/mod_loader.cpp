#include "core/mod/mod_loader.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/mod/level_script.h"
#include "core/mod/mod_paths.h"

#include <QRegularExpression>

namespace psy {
namespace {

constexpr QLatin1StringView modLauncherName("AstralatheLauncher.exe");
constexpr QLatin1StringView assetUnpackerName("Astralathe_CobwebDuster.exe");
constexpr QLatin1StringView f3Heading("-- Set by PsyEdit\n");

QString modListPath(const Game& game) {
    return pathUnder(game.folder(), "astralathe_mods.txt");
}

/// Nothing if the mod is on already.
std::optional<QByteArray> listThatTurnsOn(const Game& game, const QString& folderName) {
    const QByteArray before = contentIfAny(modListPath(game));
    const QByteArray after = namingFile(modListPath(game), [&] { return withModTurnedOn(before, folderName); });
    return after == before ? std::nullopt : std::optional(after);
}

QString f3ScriptPath(const Game& game) {
    return pathUnder(game.folder(), "astralathe_lua.lua");
}

} // namespace

Notes missingSetup(const Game& game) {
    Notes steps;
    if (!findIgnoringCase(game.folder(), modLauncherName)) {
        steps.append(Tr::tr("Install Astralathe in the game's folder, which has no %1. The game loads mods only "
                            "through it.")
                         .arg(modLauncherName));
    }
    if (!findIgnoringCase(game.folder(), "native_assets")) {
        steps.append(Tr::tr("Run %1 once in the game's folder. It makes native_assets, without which a "
                            "new level lacks the game's skies, textures, models and entity classes.")
                         .arg(assetUnpackerName));
    }
    return steps;
}

QStringList launchCommands(const Game& game) {
    const QString launcher = '"' + QDir::toNativeSeparators(pathUnder(game.folder(), modLauncherName)) + '"';
    if (runsWindowsPrograms()) {
        return {launcher};
    }
    // The address reaches Steam however it was installed, also as a Flatpak or a Snap.
    const QString steam = "xdg-open steam://rungameid/3830";
    const QString wine = "wine " + launcher;
    return game.folder().contains("/steamapps/", Qt::CaseInsensitive) ? QStringList{steam, wine}
                                                                      : QStringList{wine, steam};
}

QByteArray withModTurnedOn(const QByteArray& modList, const QString& folderName) {
    if (modList.contains('\0')) {
        throw Error(Tr::tr("It is not plain text, and may have been saved as UTF-16. Save it as UTF-8 or ANSI."));
    }
    // Latin-1 gives each byte one character, so whatever encoding the other lines have comes back untouched.
    QString text = QString::fromLatin1(modList);
    const QRegularExpression line(R"((*ANYCRLF)^(?:\xEF\xBB\xBF)?[ \t]*)" + QRegularExpression::escape(folderName) +
                                      R"([ \t]*,[ \t]*\K\d*)",
                                  QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    if (text.contains(line)) {
        return text.replace(line, "1").toLatin1();
    }
    const QByteArray lineEnd = modList.contains('\n') && !modList.contains("\r\n") ? "\n" : "\r\n";
    const bool endsInMidLine = !modList.isEmpty() && !modList.endsWith('\n') && modList != "\xEF\xBB\xBF";
    return modList + (endsInMidLine ? lineEnd : QByteArray()) + folderName.toLatin1() + ",1" + lineEnd;
}

bool isModOn(const Game& game, const QString& folderName) {
    return !listThatTurnsOn(game, folderName);
}

void turnModOn(const Game& game, const QString& folderName) {
    if (const std::optional<QByteArray> list = listThatTurnsOn(game, folderName)) {
        writeFile(modListPath(game), *list);
    }
}

std::optional<QString> f3Level(const Game& game) {
    static const QRegularExpression ours(
        R"(\A)" + f3Heading + R"((?:Global:clearPlayerRespawnPointName\('\w\w'\)\n)?LoadNewLevel\('(\w+)'\)\n\z)");
    const QRegularExpressionMatch match = ours.match(QString::fromLatin1(contentIfAny(f3ScriptPath(game))));
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

std::optional<QString> setF3Level(const Game& game, const QString& levelName) {
    const QString path = f3ScriptPath(game);
    const QByteArray before = contentIfAny(path);
    std::optional<QString> copy;
    if (!before.isEmpty() && !f3Level(game)) {
        copy = path + ".bak";
        for (int number = 2; QFileInfo::exists(*copy) && readFile(*copy) != before; ++number) {
            copy = path + ".bak" + QString::number(number);
        }
        writeFile(*copy, before);
    }
    writeFile(path, (f3Heading + forgetCheckpointCommand(levelName) + '\n' + loadCommand(levelName) + '\n').toLatin1());
    return copy;
}

} // namespace psy
