#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/mod/mod_export.h"
#include "core/mod/mod_folder.h"
#include "core/mod/mod_text.h"
#include "editor/features/game/game_features.h"
#include "editor/features/mod/mod_features.h"
#include "editor/shell/dialogs.h"

#include <QInputDialog>
#include <QProcess>

namespace psy {
namespace {

constexpr QLatin1StringView launchCommandKey("game/launchCommand");

/// `then` follows unless the user cancels.
void askLaunchCommand(Workspace& workspace, const std::function<void()>& then = {}) {
    const auto launcher =
        workspace.game() ? findIgnoringCase(workspace.game()->folder(), modLauncherName) : std::nullopt;
    const QString suggestion = launcher ? '"' + QDir::toNativeSeparators(*launcher) + '"' : QString();
    auto* dialog = new QInputDialog(&workspace);
    dialog->setWindowTitle(Tr::tr("Launch Command"));
    dialog->setLabelText(
        Tr::tr("The command with which Play starts the game through Astralathe.\nPut a path with spaces in quotes. "
               "Leave it empty to start the game yourself."));
    dialog->setTextValue(userSettings().value(launchCommandKey, suggestion).toString());
    showDialog(workspace, dialog, [dialog, then] {
        userSettings().setValue(launchCommandKey, dialog->textValue().trimmed());
        if (then) {
            then();
        }
    });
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

void exportOpenLevel(Workspace& workspace, bool insist, const std::function<void(const ExportedMod&)>& then) {
    using Outcome = std::variant<ExportedMod, QString>;
    workspace.commitTyping();
    Document& document = workspace.document();
    const auto work = [insist, game = *workspace.game(),
                       source = document.source()](const Level& level, const Progress& progress) -> Outcome {
        try {
            return exportMod(level, game, {source, {}, insist}, progress);
        } catch (const ModRefused& refused) {
            return refused.message();
        }
    };
    document.read(Tr::tr("Export Mod"), work, [&workspace, &document, then](const Outcome& outcome) {
        if (const auto* mod = std::get_if<ExportedMod>(&outcome)) {
            then(*mod);
            return;
        }
        workspace.documents().show(document);
        ask(workspace, std::get<QString>(outcome), {Tr::tr("Show Problems"), Tr::tr("Export Anyway")},
            [&workspace, then](int answer) {
                if (answer == 0) {
                    workspace.showPanel("problems");
                } else if (answer == 1) {
                    exportOpenLevel(workspace, true, then);
                }
            });
    });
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
        requireGame(m_workspace, [this, thenPlay] {
            exportOpenLevel(m_workspace, false, [this, thenPlay, game = *m_workspace.game()](const ExportedMod& mod) {
                reportingErrors([&] { thenPlay ? offerF3(mod, game) : m_workspace.notify(reportOf(mod, game)); });
            });
        });
    }

private:
    void reportingErrors(const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            m_workspace.reportFailure(error.message());
        }
    }

    void offerF3(const ExportedMod& mod, const Game& game) {
        if (m_declinedF3.contains(mod.levelName) || isF3Level(game, mod.levelName)) {
            play(mod, game);
            return;
        }
        const auto take = [this, mod, game](int answer) {
            ExportedMod reported = mod;
            if (answer == 1) {
                m_declinedF3.insert(mod.levelName);
            } else if (const auto copy = answer == 0 ? setF3Level(game, mod.levelName) : std::nullopt) {
                reported.notes.prepend(Tr::tr("Your F3 script was kept as %1.").arg(QDir::toNativeSeparators(*copy)));
            }
            answer < 0 ? m_workspace.notify(reportOf(reported, game)) : play(reported, game);
        };
        ask(m_workspace,
            Tr::tr(
                "Shall F3 in the game load %1? All mods share the F3 script, so a copy is kept of what it holds now.")
                .arg(mod.levelName),
            {Tr::tr("Set F3"), Tr::tr("Leave F3 Alone")},
            [this, take](int answer) { reportingErrors([&] { take(answer); }); });
    }

    void play(const ExportedMod& mod, const Game& game) {
        m_workspace.notify(reportOf(mod, game));
        const auto launch = [this, game] { reportingErrors([&] { launchGame(game); }); };
        userSettings().contains(launchCommandKey) ? launch() : askLaunchCommand(m_workspace, launch);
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
