#include "core/base/console.h"
#include "core/base/crash_log.h"
#include "core/base/error.h"
#include "core/base/leave_process.h"
#include "core/base/platform.h"
#include "core/install/find_game.h"
#include "editor/features/features.h"
#include "editor/shell/crash_notice.h"
#include "editor/shell/file_controller.h"
#include "editor/shell/log.h"
#include "editor/shell/screenshot.h"
#include "editor/shell/theme.h"
#include "editor/shell/welcome.h"
#include "editor/shell/workspace.h"
#include "render/renderer.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QTimer>

namespace psy {
namespace {

constexpr int failureStatus = 2;

/// The commands that --view and --show name.
std::vector<QAction*> viewCommands(const ActionRegistry& actions, const QCommandLineParser& parser) {
    std::vector<QAction*> commands;
    if (const QString view = parser.value("view"); parser.isSet("view") && view != "perspective") {
        if (!QStringList{"top", "front", "side"}.contains(view)) {
            throw Error(Tr::tr("--view takes top, front, side or perspective, not '%1'.").arg(view));
        }
        commands = {actions.find("view." + view), actions.find("view.frameAll")};
    }
    for (const QString& name : parser.value("show").split(',', Qt::SkipEmptyParts)) {
        if (!commands.emplace_back(actions.find("show." + name.trimmed().toLower()))) {
            throw Error(Tr::tr("--show takes names such as collision, octree and cube, not '%1'.").arg(name));
        }
    }
    return commands;
}

void openNamedFiles(Workspace& workspace, const QStringList& paths, const std::vector<QAction*>& commands) {
    for (const QString& path : paths) {
        workspace.files().open(path);
    }
    workspace.tasks().whenIdle([&workspace, commands] {
        for (QAction* command : commands) {
            command->isCheckable() ? command->setChecked(true) : command->trigger();
        }
        workspace.views().rig().finishAnimation();
    });
}

int runEditor(const QCommandLineParser& parser) {
    const QString driver = requireOpenGl();
    startLogging();
    watchForCrashes("Graphics: " + driver);
    applyTheme();
    Workspace workspace(allFeatures(), chooseGame(parser.value("game")));
    const std::vector<QAction*> commands = viewCommands(workspace.actions(), parser);
    const auto start = [&](bool recovered) {
        if (!recovered && parser.positionalArguments().isEmpty()) {
            showWelcome(workspace);
        }
        openNamedFiles(workspace, parser.positionalArguments(), commands);
    };
    workspace.show();
    if (!parser.isSet("screenshot")) {
        QTimer::singleShot(0, &workspace,
                           [&] { tellOfLastCrash(workspace, [&] { workspace.files().offerRecovery(start); }); });
        return QApplication::exec();
    }
    QString failure;
    QObject::connect(&workspace.files(), &FileController::openFailed, [&] { failure = workspace.noticeText(); });
    QTimer::singleShot(0, &workspace, [&] { start(false); });
    whenDrawn(workspace, [] { QApplication::exit(); });
    QApplication::exec();
    if (!failure.isEmpty()) {
        throw Error(failure);
    }
    saveScreenshot(workspace, parser.value("screenshot"));
    return 0;
}

} // namespace
} // namespace psy

static int runProgram(int argc, char** argv) {
    using psy::Tr;
    psy::requestOpenGl();
    psy::reportMissingDisplay();
    const QApplication application(argc, argv);
    psy::setUpProcess();
    psy::watchForCrashes();
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A level editor for Psychonauts."));
    parser.addPositionalArgument("file", Tr::tr("Levels, packs or models to open, each in a tab."), "[FILE...]");
    parser.addOptions({{"game", Tr::tr("The game's folder, or \"none\"."), "DIR"},
                       {"screenshot", Tr::tr("Saves the window once the level is drawn, then quits."), "OUT.png"},
                       {"view", Tr::tr("top, front, side or perspective."), "VIEW"},
                       {"show", Tr::tr("Overlays to turn on, such as collision,octree,cube."), "LIST"}});
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    try {
        if (!parser.parse(psy::programArguments())) {
            throw psy::Error(parser.errorText());
        }
        if (parser.isSet(help) || parser.isSet(version)) {
            const QString text = parser.isSet(help) ? parser.helpText().trimmed() : "PsyEdit " PSYEDIT_VERSION;
            if (psy::printLine(psy::Stream::Output, text)) {
                return 0;
            }
        }
        parser.process(psy::programArguments());
        return psy::runEditor(parser);
    } catch (const psy::Error& error) {
        const bool isPrinted = psy::printLine(psy::Stream::Errors, error.message());
        if (!parser.isSet("screenshot") && (parser.unknownOptionNames().isEmpty() || !isPrinted) &&
            QGuiApplication::platformName() != "offscreen") {
            QMessageBox box(QMessageBox::Critical, "PsyEdit", error.message());
            box.setTextFormat(Qt::PlainText);
            box.show();
            QApplication::exec();
        }
        return psy::failureStatus;
    }
}

int main(int argc, char** argv) {
    return psy::leaveProcess(runProgram(argc, argv));
}
