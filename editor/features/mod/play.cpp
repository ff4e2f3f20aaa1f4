#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/mod/mod_export.h"
#include "core/mod/mod_folder.h"
#include "core/mod/mod_text.h"
#include "editor/features/game/game_features.h"

#include <QInputDialog>
#include <QProcess>

namespace psy {
namespace {

constexpr QLatin1StringView launchCommandKey("game/launchCommand");

/// Returns false if the user cancels.
bool askLaunchCommand(Workspace& workspace) {
    const auto launcher =
        workspace.game() ? findIgnoringCase(workspace.game()->folder(), modLauncherName) : std::nullopt;
    const QString suggestion = launcher ? '"' + QDir::toNativeSeparators(*launcher) + '"' : QString();
    bool accepted = false;
    const QString command = QInputDialog::getText(
        &workspace, Tr::tr("Launch Command"),
        Tr::tr("The command with which Play starts the game through Astralathe.\nPut a path with spaces in quotes. "
               "Leave it empty to start the game yourself."),
        QLineEdit::Normal, userSettings().value(launchCommandKey, suggestion).toString(), &accepted);
    if (accepted) {
        userSettings().setValue(launchCommandKey, command.trimmed());
    }
    return accepted;
}

/// No shell sees the command, and nothing from the level goes into it.
void launchGame(const Game& game) {
    const QString command = userSettings().value(launchCommandKey).toString();
    const QDir folder(game.folder());
    const QStringList words =
        QFileInfo(folder, command).isFile() ? QStringList{command} : QProcess::splitCommand(command);
    if (words.isEmpty()) {
        return;
    }
    const QFileInfo inGameFolder(folder, words.front());
    if (!QProcess::startDetached(inGameFolder.isFile() ? inGameFolder.absoluteFilePath() : words.front(),
                                 words.sliced(1), folder.path())) {
        throw Error(
            Tr::tr("The mod was exported, but \"%1\" could not be started. Correct it under Game > Launch Command.")
                .arg(words.front()));
    }
}

std::optional<ExportedMod> exportOpenLevel(Workspace& workspace, bool insist = false) {
    if (!requireGame(workspace)) {
        return {};
    }
    workspace.commitTyping();
    std::optional<ExportedMod> mod;
    QString refusal;
    const Document& document = workspace.document();
    workspace.tasks().run(Tr::tr("Export Mod"), [&, level = document.committed(), game = *workspace.game(),
                                                 source = document.source()](const Progress& progress) {
        try {
            mod = exportMod(level, game, {source, {}, insist}, progress);
        } catch (const ModRefused& refused) {
            refusal = refused.message();
        }
    });
    const int answer =
        refusal.isEmpty() ? -1 : workspace.ask(refusal, {Tr::tr("Show Problems"), Tr::tr("Export Anyway")});
    if (answer == 0) {
        workspace.showPanel("problems");
    }
    return answer == 1 ? exportOpenLevel(workspace, true) : mod;
}

Notes reportOf(const ExportedMod& mod, const Game& game) {
    const QString howToLoad =
        isF3Level(game, mod.levelName)
            ? Tr::tr("In the game, press F3 to load the level.")
            : Tr::tr("In the game, load the level by running the Lua %1.").arg(loadCommand(mod.levelName));
    return Notes{Tr::tr("Wrote the mod to %1 and turned it on.").arg(QDir::toNativeSeparators(mod.folder)), howToLoad} +
           mod.notes;
}

class ModCommands : public QObject {
public:
    explicit ModCommands(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {}

    void exportLevel(bool thenPlay) {
        try {
            std::optional<ExportedMod> mod = exportOpenLevel(m_workspace);
            if (!mod) {
                return;
            }
            const Game game = *m_workspace.game();
            const bool launches = thenPlay && offerF3(*mod, game) &&
                                  (userSettings().contains(launchCommandKey) || askLaunchCommand(m_workspace));
            m_workspace.notify(reportOf(*mod, game));
            if (launches) {
                launchGame(game);
            }
        } catch (const Error& error) {
            m_workspace.reportFailure(error.message());
        }
    }

private:
    /// Returns false if the user cancels.
    bool offerF3(ExportedMod& mod, const Game& game) {
        if (m_declinedF3.contains(mod.levelName) || isF3Level(game, mod.levelName)) {
            return true;
        }
        const int answer = m_workspace.ask(
            Tr::tr(
                "Shall F3 in the game load %1? All mods share the F3 script, so a copy is kept of what it holds now.")
                .arg(mod.levelName),
            {Tr::tr("Set F3"), Tr::tr("Leave F3 Alone")});
        if (answer == 1) {
            m_declinedF3.insert(mod.levelName);
        } else if (const auto copy = answer == 0 ? setF3Level(game, mod.levelName) : std::nullopt) {
            mod.notes.prepend(Tr::tr("Your F3 script was kept as %1.").arg(QDir::toNativeSeparators(*copy)));
        }
        return answer >= 0;
    }

    Workspace& m_workspace;
    QSet<QString> m_declinedF3;
};

} // namespace

void installPlay(Workspace& workspace) {
    auto* commands = new ModCommands(workspace);
    ActionRegistry& actions = workspace.actions();
    actions.add({"game.play", Tr::tr("&Play"), Menu::Game, 0, "F5", "play", Toolbar::Main},
                [commands] { commands->exportLevel(true); });
    actions.add({"game.exportMod", Tr::tr("&Export Mod"), Menu::Game, 0, "Shift+F5"},
                [commands] { commands->exportLevel(false); });
    actions.add({"game.launchCommand", Tr::tr("&Launch Command…"), Menu::Game, 1},
                [&workspace] { askLaunchCommand(workspace); });
}

} // namespace psy
