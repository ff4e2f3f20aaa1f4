#include "editor/features/exchange/exchange.h"

#include "core/base/error.h"
#include "core/exchange/gltf_export.h"
#include "core/exchange/import.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "editor/features/features.h"
#include "editor/shell/file_controller.h"
#include "editor/shell/workspace.h"

#include <QInputDialog>

namespace psy {
namespace {

void chooseAndExportGltf(Workspace& workspace, bool onlySelection) {
    workspace.commitTyping();
    const Document& document = workspace.document();
    const QString title = onlySelection ? Tr::tr("Export Selection as glTF") : Tr::tr("Export glTF");
    const QString path =
        workspace.files().askWhereToSave(title, Tr::tr("glTF (*.glb *.gltf)"), document.name() + ".glb");
    if (path.isEmpty()) {
        return;
    }
    Notes notes{Tr::tr("Exported %1").arg(QDir::toNativeSeparators(path))};
    const auto work = [&, level = document.committed(), selection = document.selection()](const Progress& progress) {
        exportGltf(onlySelection ? extractNodes(level, selection) : level, path, notes, progress);
    };
    if (workspace.tasks().run(title, work)) {
        workspace.notify(notes);
    }
}

void chooseAndImportScaled(Workspace& workspace) {
    const QString title = Tr::tr("Import at a Scale");
    const QStringList paths =
        workspace.files().askForFiles(title, Tr::tr("Models (%1)").arg("*." + modelExtensions().join(" *.")));
    bool accepted = !paths.isEmpty();
    const double scale =
        accepted ? QInputDialog::getDouble(&workspace, title,
                                           Tr::tr("Scale (0.01 for a model in centimetres, 0.0254 for inches):"), 1,
                                           0.0001, 10000, 4, &accepted)
                 : 1;
    const auto import = [&](Edit& edit) {
        const Level model =
            importModel(paths.front(), {static_cast<float>(scale), edit.level.conventions}, edit.notes, edit.progress);
        edit.selection = graft(edit.level, edit.selection.empty() ? rootNode : edit.selection.back(), model);
    };
    if (Document& document = workspace.document(); accepted && document.edit(Tr::tr("Import"), import)) {
        workspace.views().frame(worldBounds(document.level(), document.selection()));
    }
}

} // namespace

void installExchange(Workspace& workspace) {
    ActionRegistry& actions = workspace.actions();
    actions.add({"file.importScaled", Tr::tr("Import at a Scale…"), Menu::File, 1},
                [&workspace] { chooseAndImportScaled(workspace); });
    installLinks(workspace);
    actions.add({"file.exportGltf", Tr::tr("Export &glTF…"), Menu::File, 2, "Ctrl+Shift+E"},
                [&workspace] { chooseAndExportGltf(workspace, false); });
    actions.add({.id = "file.exportSelectionGltf",
                 .text = Tr::tr("Export Selection as glTF…"),
                 .menu = Menu::File,
                 .group = 2,
                 .enabled = [&workspace] { return !workspace.document().selection().empty(); }},
                [&workspace] { chooseAndExportGltf(workspace, true); });
    installOptimiseCommands(workspace);
}

} // namespace psy
