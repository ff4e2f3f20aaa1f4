#include "editor/features/exchange/exchange.h"

#include "core/author/cutting/finished_level.h"
#include "core/base/error.h"
#include "core/exchange/gltf_export.h"
#include "core/level/copy_edits.h"
#include "editor/features/features.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/file_controller.h"
#include "editor/shell/workspace.h"

#include <QInputDialog>

namespace psy {
namespace {

void chooseAndExportGltf(Workspace& workspace, bool onlySelection) {
    workspace.commitTyping();
    const QString title = onlySelection ? Tr::tr("Export Selection as glTF") : Tr::tr("Export glTF");
    const auto exportTo = [=, &workspace](const QString& path) {
        const auto work = [=, selection = workspace.document().selection()](const Level& level,
                                                                            const Progress& progress) {
            Notes notes{Tr::tr("Exported %1").arg(QDir::toNativeSeparators(path))};
            exportGltf(onlySelection ? extractNodes(withoutCutters(level), selection) : level, path, notes, progress);
            return notes;
        };
        workspace.document().read(title, work, [&workspace](const Notes& notes) { workspace.notify(notes); });
    };
    askWhereToSave(workspace, title, Tr::tr("glTF (*.glb *.gltf)"), workspace.document().name() + ".glb", exportTo);
}

void chooseAndImportScaled(Workspace& workspace) {
    const QString title = Tr::tr("Import at a Scale");
    askForFile(workspace, title, Tr::tr("Models (%1)").arg(modelPatterns()), [&workspace, title](const QString& path) {
        auto* dialog = new QInputDialog(&workspace);
        dialog->setWindowTitle(title);
        dialog->setLabelText(Tr::tr("Scale (0.01 for a model in centimetres, 0.0254 for inches):"));
        dialog->setDoubleDecimals(4);
        dialog->setDoubleRange(0.0001, 10000);
        dialog->setDoubleValue(1);
        showDialog(workspace, dialog, [&workspace, dialog, path] {
            workspace.files().import({path}, static_cast<float>(dialog->doubleValue()));
        });
    });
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
                 .enabled = somethingIsSelected(workspace)},
                [&workspace] { chooseAndExportGltf(workspace, true); });
    installClipCommands(workspace);
    installOptimiseCommands(workspace);
}

} // namespace psy
