#include "editor/features/cutscenes/block_card.h"
#include "editor/features/cutscenes/cutscene_panel.h"
#include "editor/features/cutscenes/scene_commands.h"
#include "editor/features/cutscenes/scene_handles.h"
#include "editor/features/cutscenes/shot_view.h"
#include "editor/features/cutscenes/staged_actors.h"
#include "editor/features/features.h"
#include "editor/shell/panel_dock.h"
#include "editor/tools/marker_labels.h"

namespace psy {
namespace {

/// The other panels down there need less than a new cutscene's tracks.
void makeRoomWhenFirstShown(Workspace& workspace, QDockWidget& dock) {
    const auto makeRoom = [&workspace, &dock] {
        constexpr int mostWanted = 290;
        if (const int wanted = std::min(workspace.height() * 34 / 100, mostWanted); dock.height() < wanted) {
            workspace.resizeDocks({&dock}, {wanted}, Qt::Vertical);
        }
    };
    QObject::connect(&dock, &QDockWidget::visibilityChanged, &dock, [=, &dock, isDone = false](bool shown) mutable {
        if (shown && !std::exchange(isDone, true)) {
            QMetaObject::invokeMethod(&dock, makeRoom, Qt::QueuedConnection);
        }
    });
}

} // namespace

void installCutscenes(Workspace& workspace) {
    workspace.documents().forEach(&workspace, [](Document& document) {
        document.state<StagedActors>();
        document.state<ShotView>();
        document.state<SceneHandles>();
    });
    addCutsceneCommands(workspace);
    addBlockSection(workspace);
    addSceneSections(workspace);

    auto* dock = static_cast<PanelDock*>(workspace.addDocumentPanel(
        {cutscenePanelId, Tr::tr("Cutscenes"), "cutscenes.md", Qt::BottomDockWidgetArea, false, "Shift+F4"},
        [&workspace](Document& document) -> QWidget& { return document.state<CutscenePanel>(workspace); }));
    const auto tell = [&workspace, dock] { workspace.state<OpenCutscene>().setPanelShown(dock->isInFront()); };
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock, tell);
    makeRoomWhenFirstShown(workspace, *dock);
    QObject::connect(&workspace.documents(), &OpenDocuments::currentChanged, dock, tell);
    QObject::connect(&workspace.documents(), &OpenDocuments::switching, dock,
                     [](Document& from) { from.state<OpenCutscene>().setPanelShown(false); });
    workspace.follow(&OpenCutscene::changed, dock, [&workspace, wasShown = std::make_shared<bool>(false)] {
        if (const bool isShown = workspace.state<OpenCutscene>().isShown();
            std::exchange(*wasShown, isShown) != isShown) {
            workspace.refreshActions();
        }
    });
    workspace.addSketcher([&workspace, shown = workspace.actions().find("show.icons")](Sketch& sketch) {
        const auto isUnlabelled = [](const Node& node) {
            return node.components.has<Cutscene>() && !node.components.has<Rules>();
        };
        if (shown->isChecked()) {
            sketchMarkerLabels(sketch, workspace.views(), isUnlabelled, [](const Node& node) { return node.name(); });
        }
    });
}

} // namespace psy
