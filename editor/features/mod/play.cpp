#include "core/base/platform.h"
#include "core/mod/launch.h"
#include "core/mod/level_script.h"
#include "core/mod/mod_loader.h"
#include "editor/features/game/game_features.h"
#include "editor/features/mod/mod_export_flow.h"
#include "editor/features/mod/mod_features.h"
#include "editor/shell/dialogs.h"

#include <QInputDialog>
#include <QLabel>

namespace psy {
namespace {

constexpr QLatin1StringView launchCommandKey("game/launchCommand");

/// `then` follows unless the user cancels.
void askLaunchCommand(Workspace& workspace, const std::function<void()>& then = {}) {
    QStringList commands = workspace.game() ? launchCommands(*workspace.game()) : QStringList();
    commands.prepend(userSettings().value(launchCommandKey, commands.value(0)).toString());
    commands.removeDuplicates();
    auto* dialog = new QInputDialog(&workspace);
    dialog->setWindowTitle(Tr::tr("Launch Command"));
    QString label = Tr::tr("The command with which Play starts the game through Astralathe.\nPut a path with spaces in "
                           "quotes. Leave it empty to start the game yourself.");
    if (!runsWindowsPrograms()) {
        label +=
            "\n\n" + Tr::tr("Astralathe needs the Windows game: through Wine, or through Steam with Proton and the "
                            "launch options\n%1")
                         .arg(steamLaunchOptions);
    }
    dialog->setLabelText(label);
    dialog->setComboBoxEditable(true);
    dialog->setComboBoxItems(commands);
    dialog->setTextValue(commands.front());
    dialog->findChild<QLabel*>()->setTextInteractionFlags(Qt::TextSelectableByMouse);
    showDialog(workspace, dialog, [dialog, then] {
        userSettings().setValue(launchCommandKey, dialog->textValue().trimmed());
        if (then) {
            then();
        }
    });
}

/// What the designer must do comes first.
Notes reportOf(const ExportedMod& mod, const Game& game) {
    const QString howToLoad =
        f3Level(game) == mod.levelName
            ? Tr::tr("In the game, press F3 to load the level.")
            : Tr::tr("In the game, load the level by running the Lua %1.").arg(loadCommand(mod.levelName));
    return missingSetup(game) +
           Notes{howToLoad, Tr::tr("Wrote the mod to %1 and turned it on.").arg(QDir::toNativeSeparators(mod.folder))} +
           mod.notes;
}

class ModCommands : public QObject {
public:
    explicit ModCommands(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {}

    void exportLevel(bool thenPlay) {
        requireGame(m_workspace, [this, thenPlay] {
            const Game game = *m_workspace.game();
            tellOfSetup(game, [this, thenPlay, game] {
                exportCurrentLevel(m_workspace, game, [this, thenPlay, game](const ExportedMod& mod) {
                    reportingErrors([&] { thenPlay ? offerF3(mod, game) : m_workspace.notify(reportOf(mod, game)); });
                });
            });
        });
    }

private:
    /// Once for each install. `then` follows unless the user cancels.
    void tellOfSetup(const Game& game, const std::function<void()>& then) {
        const Notes steps = missingSetup(game);
        if (steps.isEmpty() || m_toldOfSetup == game) {
            then();
            return;
        }
        ask(m_workspace, (Notes{Tr::tr("Before the game can play this level:")} + steps).join("\n\n"),
            {Tr::tr("Export Now")}, [this, game, then](int answer) {
                if (answer == 0) {
                    m_toldOfSetup = game;
                    then();
                }
            });
    }

    void reportingErrors(const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            m_workspace.reportFailure(error.message());
        }
    }

    void offerF3(const ExportedMod& mod, const Game& game) {
        if (m_declinedF3.contains(mod.levelName) || f3Level(game) == mod.levelName) {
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
        const auto launch = [this, game] {
            reportingErrors([&] { launchGame(game, userSettings().value(launchCommandKey).toString()); });
        };
        userSettings().contains(launchCommandKey) ? launch() : askLaunchCommand(m_workspace, launch);
    }

    Workspace& m_workspace;
    QSet<QString> m_declinedF3;
    std::optional<Game> m_toldOfSetup;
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
