#include "core/base/error.h"
#include "core/base/platform.h"
#include "core/install/find_game.h"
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
#include <QTextStream>

namespace psy {
namespace {

constexpr int failureStatus = 2;

/// Runs the commands that --view and --show name.
void applyViewOptions(Workspace& workspace, const QCommandLineParser& parser) {
    if (const QString view = parser.value("view"); parser.isSet("view") && view != "perspective") {
        if (!QStringList{"top", "front", "side"}.contains(view)) {
            throw Error(Tr::tr("--view takes top, front, side or perspective, not '%1'.").arg(view));
        }
        workspace.actions().find("view." + view)->trigger();
        workspace.actions().find("view.frameAll")->trigger();
        workspace.views().rig().finishAnimation();
    }
    for (const QString& name : parser.value("show").split(',', Qt::SkipEmptyParts)) {
        QAction* action = workspace.actions().find("show." + name.trimmed().toLower());
        if (!action) {
            throw Error(Tr::tr("--show takes names such as collision, octree and cube, not '%1'.").arg(name));
        }
        action->setChecked(true);
    }
}

int runEditor(const QCommandLineParser& parser) {
    if (parser.positionalArguments().size() > 1) {
        throw Error(Tr::tr("Name one file at most."));
    }
    if (const auto fault = openGlFault()) {
        throw Error(*fault);
    }
    startLogging();
    applyTheme();
    Workspace workspace(chooseGame(parser.value("game")));
    workspace.show();
    QCoreApplication::processEvents();

    const bool forScreenshot = parser.isSet("screenshot");
    if (forScreenshot || !workspace.files().offerRecovery()) {
        if (parser.positionalArguments().isEmpty()) {
            showWelcome(workspace);
        } else if (!workspace.files().open(parser.positionalArguments().front()) && forScreenshot) {
            throw Error(workspace.noticeText());
        }
    }
    applyViewOptions(workspace, parser);
    if (forScreenshot) {
        saveScreenshot(workspace, parser.value("screenshot"));
        return 0;
    }
    return QApplication::exec();
}

} // namespace
} // namespace psy

int main(int argc, char** argv) {
    using psy::Tr;
    psy::requestOpenGl();
    psy::reportMissingDisplay();
    const QApplication application(argc, argv);
    psy::setUpProcess();
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A level editor for Psychonauts."));
    parser.addPositionalArgument("file", Tr::tr("A level, pack or model to open."), "[FILE]");
    parser.addOptions({{"game", Tr::tr("The game's folder, or \"none\"."), "DIR"},
                       {"screenshot", Tr::tr("Saves the window once the level is drawn, then quits."), "OUT.png"},
                       {"view", Tr::tr("top, front, side or perspective."), "VIEW"},
                       {"show", Tr::tr("Overlays to turn on, such as collision,octree,cube."), "LIST"}});
    parser.addHelpOption();
    parser.addVersionOption();
    try {
        if (!parser.parse(QCoreApplication::arguments())) {
            throw psy::Error(parser.errorText());
        }
        parser.process(application);
        return psy::runEditor(parser);
    } catch (const psy::Error& error) {
        QTextStream(stderr) << error.message() << Qt::endl;
        if (!parser.isSet("screenshot") && parser.unknownOptionNames().isEmpty() &&
            QGuiApplication::platformName() != "offscreen") {
            QMessageBox box(QMessageBox::Critical, "PsyEdit", error.message());
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
        return psy::failureStatus;
    }
}
