#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/features/hierarchy/hierarchy_view.h"
#include "editor/shell/context_menu.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace psy {
namespace {

/// Each document has its own, which so keeps its search and its open branches.
struct HierarchyPanel : QWidget {
    HierarchyPanel(Document& document, Workspace& workspace) : view(new HierarchyView(document, workspace)) {
        search->setObjectName("hierarchySearch");
        search->setPlaceholderText(Tr::tr("Search by name, type or class"));
        search->setClearButtonEnabled(true);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 3, 0, 0);
        column->setSpacing(3);
        column->addWidget(search);
        column->addWidget(view);
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(search, &QLineEdit::textChanged, &view->nodes(), &HierarchyModel::setSearch);
        connect(view, &QWidget::customContextMenuRequested, view, [&workspace] { showObjectMenu(workspace); });
    }

    QLineEdit* search = new QLineEdit;
    HierarchyView* view;
};

HierarchyPanel& showHierarchy(Workspace& workspace) {
    workspace.showPanel("hierarchy");
    return workspace.document().state<HierarchyPanel>(workspace);
}

} // namespace

void installHierarchy(Workspace& workspace) {
    workspace.addDocumentPanel(
        {"hierarchy", Tr::tr("Hierarchy"), "controls.md#hierarchy", Qt::LeftDockWidgetArea, true},
        [&workspace](Document& document) -> QWidget& { return document.state<HierarchyPanel>(workspace); });
    workspace.actions().add(
        {.id = "edit.find", .text = Tr::tr("&Find"), .group = 3, .shortcuts = "Ctrl+F", .worksWhileBusy = true},
        [&workspace] {
            QLineEdit* search = showHierarchy(workspace).search;
            search->setFocus();
            search->selectAll();
        });
    workspace.actions().add({.id = "edit.rename",
                             .text = Tr::tr("Re&name"),
                             .group = 2,
                             .shortcuts = "F2",
                             .enabled = somethingIsSelected(workspace),
                             .worksWhileBusy = true},
                            [&workspace] {
                                const HierarchyPanel& panel = showHierarchy(workspace);
                                if (!panel.view->nodes().indexOf(workspace.document().activeNode()->id).isValid()) {
                                    panel.search->clear();
                                }
                                panel.view->renameActive();
                            });
}

} // namespace psy
