#include "core/base/error.h"
#include "core/base/files.h"
#include "core/install/game_conventions.h"
#include "core/level/copy_edits.h"
#include "core/project/level_file.h"
#include "editor/document/derived_data.h"
#include "editor/features/mod/mod_export_flow.h"
#include "editor/features/mod/mod_features.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

/// The whole level if there are no nodes.
void writeGamePlb(Workspace& workspace, const NodeIds& nodes, const QString& path) {
    Document& document = workspace.document();
    const Document* holder = workspace.documents().find(path);
    const auto work = [nodes, path, isEdited = holder && !holder->path().isEmpty(),
                       derived = document.state<DerivedData>(),
                       game = workspace.game()](const Level& level, const Progress& progress) {
        if (isEdited) {
            throw Error(path, Tr::tr("This is the level that you are editing, and its game build cannot be edited in "
                                     "the same way. Choose another name."));
        }
        Notes notes{Tr::tr("Wrote %1.").arg(QDir::toNativeSeparators(path))};
        Notes learned;
        // With no game they are guesses, which the designer has to know.
        const Conventions conventions =
            buildConventions(gameOrNull(game), game ? learned : notes, progress.part(0, 0.1F));
        logOnly(learned);
        // A part gets the shadows and lamps of the whole level.
        const Level part =
            nodes.empty() ? level : extractNodes(derived.withBakedLight(level, progress.part(0.1F, 0.4F)), nodes);
        notes += logicLeftOutOfPlb(part);
        saveLevelFile(derived.gameBuild(part, conventions, notes, progress.part(0.4F, 0.8F)), path, {.sideFile = false},
                      progress.part(0.8F, 1));
        return notes;
    };
    document.read(Tr::tr("Export Game PLB"), work, [&workspace](const Notes& notes) { workspace.notify(notes); });
}

void exportGamePlb(Workspace& workspace, const NodeIds& nodes) {
    workspace.commitTyping();
    const Document& document = workspace.document();
    const QString name = nodes.empty() ? document.name() + "_game" : document.activeNode()->name();
    askWhereToSave(workspace, Tr::tr("Export Game PLB"), Tr::tr("Psychonauts scenes (*.plb)"),
                   safeRelativePath(name).section('/', -1) + ".plb",
                   [&workspace, nodes](const QString& path) { writeGamePlb(workspace, nodes, path); });
}

} // namespace

void installGameExport(Workspace& workspace) {
    Command command{.id = "file.exportGamePlb",
                    .text = Tr::tr("&Level…"),
                    .menu = Menu::File,
                    .group = 2,
                    .shortcuts = "Ctrl+E",
                    .submenu = Tr::tr("Export &Game PLB")};
    workspace.actions().add(command, [&workspace] { exportGamePlb(workspace, {}); });
    command.id = "file.exportGamePlbSelection";
    command.text = Tr::tr("&Selection…");
    command.shortcuts.clear();
    command.enabled = somethingIsSelected(workspace);
    workspace.actions().add(command,
                            [&workspace] { exportGamePlb(workspace, NodeIds(workspace.document().selection())); });
}

} // namespace psy
