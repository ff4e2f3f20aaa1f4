#include "core/install/find_game.h"

#include "core/base/files.h"
#include "core/base/platform.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace psy {
namespace {

constexpr QLatin1StringView gameFolderKey("game/folder");

/// Steam's own folder, and the libraries that it lists by "path" or, in older versions, by number.
QStringList steamLibraries(const QString& steamFolder) {
    static const QRegularExpression entry(R"re("(?:path|\d+)"[ \t]+"((?:[^"\\]|\\.)*[/\\](?:[^"\\]|\\.)*)")re");
    static const QRegularExpression escaped(R"(\\(.))");
    QStringList libraries{steamFolder};
    for (const char* name : {"steamapps/libraryfolders.vdf", "config/libraryfolders.vdf"}) {
        QFile list(findIgnoringCase(steamFolder, name).value_or(QString()));
        if (list.exists() && list.open(QIODevice::ReadOnly)) {
            for (const QRegularExpressionMatch& match : entry.globalMatch(QString::fromUtf8(list.readAll()))) {
                libraries.append(match.captured(1).replace(escaped, R"(\1)"));
            }
        }
    }
    return libraries;
}

} // namespace

std::optional<Game> findGame(const QStringList& steamFolders, const QStringList& gogFolders) {
    QStringList candidates;
    for (const QString& steam : steamFolders) {
        for (const QString& library : steam.isEmpty() ? QStringList() : steamLibraries(steam)) {
            candidates.append(findIgnoringCase(library, "steamapps/common/Psychonauts").value_or(QString()));
        }
    }
    for (const QString& candidate : candidates + gogFolders) {
        if (installRoot(candidate)) {
            return Game(candidate);
        }
    }
    return {};
}

std::optional<Game> chooseGame(const QString& option) {
    if (option == "none") {
        return {};
    }
    if (!option.isEmpty()) {
        return Game(option);
    }
    const QString saved = userSettings().value(gameFolderKey).toString();
    return installRoot(saved) ? Game(saved) : findGame(steamFolders(), gogFolders());
}

void saveGameFolder(const Game& game) {
    userSettings().setValue(gameFolderKey, game.folder());
}

} // namespace psy
