#include "app/cli/command.h"
#include "core/base/console.h"
#include "core/base/crash_log.h"
#include "core/base/leave_process.h"
#include "core/base/platform.h"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <QCoreApplication>

namespace psy::cli {
namespace {

QString usageOf(const Command& command) {
    QStringList words = QStringList{"psyedit-cli", command.name} + command.arguments;
    for (const QCommandLineOption& option : command.options) {
        words.append("[--" + (option.names().front() + ' ' + option.valueName()).trimmed() + ']');
    }
    return words.join(' ');
}

QStringList overview(const std::vector<Command>& commands) {
    QStringList lines{Tr::tr("Converts, inspects and checks Psychonauts levels."), ""};
    for (const Command& command : commands) {
        lines.append({usageOf(command), "    " + command.summary});
    }
    lines.append({"", Tr::tr("\"psyedit-cli COMMAND --help\" explains the options."),
                  Tr::tr("Exit status: 0 done, 1 errors were found, 2 unreadable input or wrong usage.")});
    return lines;
}

/// `words` starts with the command's name.
Status runCommand(const Command& command, const QStringList& words) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    const bool parsed = parser.parse(words);
    if (parsed && parser.isSet("help")) {
        print(QStringList{usageOf(command), "", command.summary});
        for (const QCommandLineOption& option : command.options) {
            print(QStringList{"", "  --" + option.names().front(), "      " + option.description()});
        }
        return Status::Done;
    }
    if (!parsed || parser.positionalArguments().size() != command.arguments.size()) {
        const QString cause = parsed ? Tr::tr("\"%1\" takes %2. Put a path with spaces in quotes.")
                                           .arg(command.name, command.arguments.join(' '))
                                     : parser.errorText();
        throw Error(cause + '\n' + Tr::tr("Usage: %1").arg(usageOf(command)));
    }
    return command.run(parser.positionalArguments(), parser);
}

Status run(const QStringList& words) {
    const std::vector commands{convertCommand(), infoCommand(),       checkCommand(),
                               extractCommand(), verifyGameCommand(), exportModCommand()};
    const QString first = words.value(0);
    if (const auto command = std::ranges::find(commands, first, &Command::name); command != commands.end()) {
        return runCommand(*command, words);
    }
    if (first == "--version") {
        print("psyedit-cli " PSYEDIT_VERSION);
    } else if (first == "--help" || first == "-h" || first == "help") {
        print(overview(commands));
    } else {
        printAside(words.isEmpty() ? QStringList() : QStringList{Tr::tr("There is no command \"%1\".").arg(first), ""});
        printAside(overview(commands));
        return Status::BadInput;
    }
    return Status::Done;
}

} // namespace
} // namespace psy::cli

static int runProgram(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    psy::setUpProcess();
    psy::watchForCrashes();
    spdlog::set_default_logger(spdlog::stderr_logger_mt("cli"));
    spdlog::set_level(spdlog::level::warn);
    try {
        return static_cast<int>(psy::cli::run(psy::programArguments().sliced(1)));
    } catch (const std::bad_alloc&) {
        psy::cli::printAside({psy::Tr::tr("There is not enough memory for this input.")});
    } catch (const std::exception& error) {
        psy::cli::printAside({QString::fromUtf8(error.what())});
    }
    return static_cast<int>(psy::cli::Status::BadInput);
}

int main(int argc, char** argv) {
    return psy::leaveProcess(runProgram(argc, argv));
}
