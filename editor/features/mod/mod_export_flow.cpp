#include "editor/features/mod/mod_export_flow.h"

#include "core/base/tr.h"
#include "core/mod/edited_script.h"
#include "editor/document/derived_data.h"
#include "editor/features/mod/mod_features.h"
#include "editor/features/mod/own_script_window.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/workspace.h"

#include <spdlog/spdlog.h>

namespace psy {
namespace {

struct SpareIdentity : QObject {
    explicit SpareIdentity(Document& document) {
        connect(&document, &Document::aboutToSave, this, [this](Level& copy) {
            if (isKnownToAMod && !copy.components.has<Identity>()) {
                copy.components.set(identity);
            }
        });
    }

    Identity identity = newIdentity();
    bool isKnownToAMod = false;
};

struct EditedScriptChoice {
    bool leavesIt = false;
};

/// One export, which starts again with each answer that it needs.
struct ExportFlow {
    void start() const {
        using Outcome = std::variant<ExportedMod, ModRefused, ModHasRival>;
        Document& document = workspace.document();
        ModOptions now = options;
        now.levelPath = document.source();
        now.spareIdentity = spareIdentityOf(document);
        now.build = std::bind_front(&DerivedData::gameBuild, document.state<DerivedData>());
        const auto work = [now, game = game](const Level& level, const Progress& progress) -> Outcome {
            try {
                return exportMod(level, game, now, progress);
            } catch (const ModRefused& refused) {
                return refused;
            } catch (const ModHasRival& rival) {
                return rival;
            }
        };
        document.read(Tr::tr("Export Mod"), work, [flow = *this, &document](const Outcome& outcome) {
            std::visit([&](const auto& result) { flow.take(document, result); }, outcome);
        });
    }

    void take(Document& document, const ExportedMod& mod) const {
        document.state<SpareIdentity>().isKnownToAMod = true;
        logOnly(mod.conventions);
        if (mod.editedScript.isEmpty() || document.state<EditedScriptChoice>().leavesIt) {
            then(mod);
            return;
        }
        workspace.documents().show(document);
        ask(workspace,
            Tr::tr("%1 was changed by hand. It is kept, so Level Settings and rules do not reach the mod.\n\nMove it "
                   "beside the level, where the level's own Lua belongs?")
                .arg(QDir::toNativeSeparators(mod.editedScript)),
            {Tr::tr("Move It"), Tr::tr("Leave It")}, [flow = *this, &document, mod](int answer) {
                if (answer == 0) {
                    withLevelFile(flow.workspace, [flow, mod] { flow.moveScriptAndStart(mod.editedScript); });
                } else if (answer == 1) {
                    document.state<EditedScriptChoice>().leavesIt = true;
                    flow.then(mod);
                }
            });
    }

    void moveScriptAndStart(const QString& editedScript) const {
        try {
            const MovedScript moved = moveEditedScript(editedScript, workspace.document().path());
            const QString note =
                (moved.runs ? Tr::tr("Your script is now %1. Open it under Game > Edit the Level's Lua.")
                            : Tr::tr("Your script was put aside as %1, and no longer runs. Copy what you need from it "
                                     "under Game > Edit the Level's Lua."))
                    .arg(QDir::toNativeSeparators(moved.path));
            ExportFlow next = *this;
            next.then = [then = then, note](ExportedMod mod) {
                mod.notes.prepend(note);
                then(mod);
            };
            next.start();
        } catch (const Error& error) {
            workspace.reportFailure(error.message());
        }
    }

    void take(Document& document, const ModRefused& refused) const {
        workspace.documents().show(document);
        ask(workspace, refused.message(), {Tr::tr("Show Problems"), Tr::tr("Export Anyway")},
            [flow = *this](int answer) mutable {
                if (answer == 0) {
                    flow.workspace.showPanel("problems");
                } else if (answer == 1) {
                    flow.options.insist = true;
                    flow.start();
                }
            });
    }

    void take(Document& document, const ModHasRival& rival) const {
        workspace.documents().show(document);
        ask(workspace,
            rival.message() + "\n\n" +
                Tr::tr("If both are kept, this one gets a number. You can also give it another name under Game > "
                       "Level Settings."),
            {Tr::tr("Keep Both"), Tr::tr("Replace It")}, [flow = *this](int answer) mutable {
                if (answer >= 0) {
                    flow.options.rival = answer == 0 ? ModOptions::Rival::KeepBoth : ModOptions::Rival::Replace;
                    flow.start();
                }
            });
    }

    Workspace& workspace;
    Game game;
    std::function<void(const ExportedMod&)> then;
    ModOptions options{.rival = ModOptions::Rival::Ask};
};

} // namespace

Identity spareIdentityOf(Document& document) {
    return document.state<SpareIdentity>().identity;
}

void exportCurrentLevel(Workspace& workspace, const Game& game, const std::function<void(const ExportedMod&)>& then) {
    workspace.commitTyping();
    withOwnScriptSaved(workspace, [flow = ExportFlow{workspace, game, then}] { flow.start(); });
}

void logOnly(const Notes& notes) {
    for (const QString& note : notes) {
        spdlog::info("{}", note.toStdString());
    }
}

} // namespace psy
