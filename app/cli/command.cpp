#include "app/cli/command.h"

#include "core/base/console.h"
#include "core/install/find_game.h"

#include <QJsonDocument>

namespace psy::cli {
namespace {

void writeLines(Stream stream, const QStringList& lines) {
    if (!lines.isEmpty()) {
        printLine(stream, lines.join('\n'));
    }
}

} // namespace

QCommandLineOption jsonOption() {
    return {"json", Tr::tr("Print JSON.")};
}

QCommandLineOption gameOption() {
    return {"game",
            Tr::tr("The game's folder, or \"none\" for the default conventions. Without it: the saved folder, else the "
                   "one that Steam or GOG has."),
            "DIR"};
}

std::optional<Game> gameFrom(const QCommandLineParser& options) {
    if (options.isSet("game") && options.value("game").isEmpty()) {
        throw Error(Tr::tr("--game needs the game's folder, or \"none\"."));
    }
    return chooseGame(options.value("game"));
}

void print(const QString& text) {
    writeLines(Stream::Output, {text});
}

void print(const QStringList& lines) {
    writeLines(Stream::Output, lines);
}

void printJson(const QJsonObject& object) {
    print(QString::fromUtf8(QJsonDocument(object).toJson().trimmed()));
}

void printAside(const QStringList& lines) {
    writeLines(Stream::Errors, lines);
}

} // namespace psy::cli
