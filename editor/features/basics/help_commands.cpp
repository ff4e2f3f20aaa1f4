#include "core/base/platform.h"
#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/shell/command_palette.h"
#include "editor/shell/crash_notice.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/shortcut_dialog.h"
#include "editor/shell/workspace.h"

#include <QMessageBox>

namespace psy {

void installHelpCommands(Workspace& workspace) {
    ActionRegistry& actions = workspace.actions();
    actions.add({"help.manual", Tr::tr("&Manual"), Menu::Help, 0, "F1"}, [&] { workspace.showHelp("controls.md"); });
    actions.add({"help.tutorial", Tr::tr("&Tutorial"), Menu::Help}, [&] { workspace.showHelp("tutorial.md"); });
    actions.add({"help.palette", Tr::tr("&Command Palette"), Menu::Help, 0, "Ctrl+P; F3"},
                [&] { showCommandPalette(workspace); });
    actions.add({"edit.shortcuts", Tr::tr("&Shortcuts…"), Menu::Edit, 9}, [&] { showShortcutDialog(workspace); });
    const QString current = userSettings().value("language").toString();
    for (const auto& [code, name] :
         {std::pair<QString, QString>("", Tr::tr("That of the System")), {"en", "English"}, {"fr", "Français"}}) {
        actions.addChoice({.id = "language." + code, .text = name, .group = 9, .submenu = Tr::tr("Language")},
                          "language", code == current, [&workspace, code = code] {
                              userSettings().setValue("language", code);
                              workspace.notify({Tr::tr("The language changes when PsyEdit is next started.")});
                          });
    }
    actions.add({"help.logs", Tr::tr("Show Log Folder"), Menu::Help, 9}, showLogFolder);
    actions.add({"help.about", Tr::tr("&About PsyEdit"), Menu::Help, 9}, [&] {
        auto* box =
            new QMessageBox(QMessageBox::Information, Tr::tr("About PsyEdit"),
                            Tr::tr("PsyEdit %1, a level editor for Psychonauts.\n\nWhat it writes is checked against "
                                   "the layouts of public readers. "
                                   "It has not yet been run in the game.")
                                .arg(QCoreApplication::applicationVersion()),
                            QMessageBox::Ok, &workspace);
        box->setIconPixmap(workspace.windowIcon().pixmap(64));
        showDialog(workspace, box);
    });
}

} // namespace psy
