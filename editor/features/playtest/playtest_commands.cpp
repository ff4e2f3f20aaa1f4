#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/features/playtest/playtest_panel.h"
#include "editor/features/playtest/playtest_tool.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

PlaytestTool& playtestOf(Workspace& workspace) {
    return workspace.document().state<PlaytestTool>(workspace);
}

void addPlaytestLog(Workspace& workspace) {
    const QString id = "playtestLog";
    workspace.addDocumentPanel(
        {id, Tr::tr("Playtest Log"), "logic.md#playtest", Qt::BottomDockWidgetArea},
        [&workspace](Document& document) -> QWidget& { return document.state<PlaytestPanel>(workspace); });
    // Once the designer has closed it, only an error brings it back.
    const auto hasAppeared = std::make_shared<bool>();
    workspace.documents().forEach(&workspace, [=, &workspace](Document& document) {
        QObject::connect(&document.state<PlaytestTool>(workspace), &PlaytestTool::logWanted, &workspace,
                         [=, &workspace, &document](bool hasError) {
                             if (document.isCurrent() && (!std::exchange(*hasAppeared, true) || hasError)) {
                                 workspace.showPanel(id);
                             }
                         });
    });
}

} // namespace

void installPlaytest(Workspace& workspace) {
    constexpr int group = -1;
    using From = PlaytestTool::From;
    using SavedGame = PlaytestTool::SavedGame;
    const auto add = [&workspace](Command command, const std::function<void(PlaytestTool&)>& run) {
        return workspace.actions().add(std::move(command), [&workspace, run] {
            workspace.viewport().setFocus();
            run(playtestOf(workspace));
        });
    };
    const auto isRunning = [&workspace] { return playtestOf(workspace).isRunning(); };
    QAction* toggle =
        add({"playtest.fromStart", Tr::tr("Play&test"), Menu::Game, group, "P", "playtest", Toolbar::Main},
            [](PlaytestTool& tool) { tool.toggle(From::Start); });
    toggle->setCheckable(true);
    const auto check = [toggle, isRunning] { toggle->setChecked(isRunning()); };
    workspace.follow(&Views::toolChanged, toggle, check);
    QObject::connect(toggle, &QAction::triggered, toggle, check);
    add({"playtest.fromPointer", Tr::tr("Playtest from &Here"), Menu::Game, group, "Shift+P", "playtest-here",
         Toolbar::Main},
        [](PlaytestTool& tool) { tool.toggle(From::Pointer); });
    const auto addRestart = [&](const char* id, const QString& text, SavedGame saved) {
        add({.id = id,
             .text = text,
             .menu = Menu::Game,
             .group = group,
             .enabled = {isRunning, Tr::tr("No playtest is running.")}},
            [saved](PlaytestTool& tool) { tool.restart(saved); });
    };
    addRestart("playtest.restart", Tr::tr("&Restart Playtest"), SavedGame::Fresh);
    addRestart("playtest.reload", Tr::tr("Restart with the Saved Game"), SavedGame::Kept);
    addPlaytestLog(workspace);
}

} // namespace psy
