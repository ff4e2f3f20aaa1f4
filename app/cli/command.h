#pragma once

#include "core/base/error.h"
#include "core/install/game.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace psy::cli {

enum class Status { Done = 0, FoundErrors = 1, BadInput = 2 };

struct Command {
    QString name;
    QString summary;
    /// Each must be given.
    QStringList arguments;
    QList<QCommandLineOption> options;
    /// Throws an Error for unreadable input or wrong usage.
    Status (*run)(const QStringList& arguments, const QCommandLineParser& options);
};

Command convertCommand();
Command infoCommand();
Command checkCommand();
Command extractCommand();
Command verifyGameCommand();
Command exportModCommand();

QCommandLineOption jsonOption();
QCommandLineOption gameOption();
/// The install that `--game` stands for, whether or not it was given.
std::optional<Game> gameFrom(const QCommandLineParser& options);

void print(const QString& text);
void print(const QStringList& lines);
void printJson(const QJsonObject& object);
/// To the error stream, so that the output stays valid JSON.
void printAside(const QStringList& lines);

} // namespace psy::cli
