#include "app/cli/command.h"

#include "core/install/find_game.h"

#include <QJsonDocument>
#include <QTextStream>

namespace psy::cli {
namespace {

void writeLines(FILE* file, const QStringList& lines) {
    QTextStream stream(file);
    for (const QString& line : lines) {
        stream << line << '\n';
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
    writeLines(stdout, {text});
}

void print(const QStringList& lines) {
    writeLines(stdout, lines);
}

void printJson(const QJsonObject& object) {
    print(QString::fromUtf8(QJsonDocument(object).toJson().trimmed()));
}

void printAside(const QStringList& lines) {
    writeLines(stderr, lines);
}

} // namespace psy::cli
