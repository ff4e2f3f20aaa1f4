#include "core/base/error.h"
#include "core/base/files.h"
#include "core/install/game_conventions.h"
#include "core/level/copy_edits.h"
#include "core/lighting/bake.h"
#include "core/mod/game_build.h"
#include "core/project/level_file.h"
#include "editor/features/game/game_features.h"
#include "editor/shell/file_controller.h"

namespace psy {
namespace {

/// The whole level if there are no nodes.
void exportGamePlb(Workspace& workspace, const NodeIds& nodes) {
    workspace.commitTyping();
    const Document& document = workspace.document();
    const QString name = nodes.empty() ? document.name() + "_game" : document.activeNode()->name();
    const QString path =
        workspace.files().askWhereToSave(Tr::tr("Export Game PLB"), Tr::tr("Psychonauts scenes (*.plb)"),
                                         safeRelativePath(name).section('/', -1) + ".plb");
    if (path.isEmpty()) {
        return;
    }
    Notes notes;
    const auto work = [&, level = document.committed(), source = document.path(),
                       game = workspace.game()](const Progress& progress) {
        if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(source)) {
            throw Error(path, Tr::tr("This is the level that you are editing, and its game build cannot be edited in "
                                     "the same way. Choose another name."));
        }
        const Conventions conventions = buildConventions(gameOrNull(game), notes, progress.part(0, 0.1F));
        Level part = level;
        if (!nodes.empty()) {
            applyBakedLight(part, progress.part(0.1F, 0.4F)); // With the shadows and lamps of the whole level.
            part = extractNodes(part, nodes);
        }
        saveLevelFile(buildForGame(part, conventions, notes, progress.part(0.4F, 0.8F)), path, {.sideFile = false},
                      progress.part(0.8F, 1));
    };
    if (workspace.tasks().run(Tr::tr("Export Game PLB"), work)) {
        workspace.notify(Notes{Tr::tr("Wrote %1.").arg(QDir::toNativeSeparators(path))} + notes);
    }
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
    command.enabled = [&workspace] { return !workspace.document().selection().empty(); };
    workspace.actions().add(command,
                            [&workspace] { exportGamePlb(workspace, NodeIds(workspace.document().selection())); });
}

} // namespace psy
