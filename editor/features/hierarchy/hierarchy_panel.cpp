#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/features/hierarchy/hierarchy_view.h"
#include "editor/shell/context_menu.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace psy {
namespace {

struct HierarchyPanel : QWidget {
    explicit HierarchyPanel(Workspace& workspace) : view(new HierarchyView(workspace)) {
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
        connect(&workspace.documents(), &OpenDocuments::currentChanged, this,
                [this] { search->setText(view->nodes().search()); });
        connect(view, &QWidget::customContextMenuRequested, view, [&workspace] { showObjectMenu(workspace); });
    }

    QLineEdit* search = new QLineEdit;
    HierarchyView* view;
};

} // namespace

void installHierarchy(Workspace& workspace) {
    auto* panel = new HierarchyPanel(workspace);
    workspace.addPanel({"hierarchy", Tr::tr("Hierarchy"), "controls.md#hierarchy", Qt::LeftDockWidgetArea, true},
                       panel);
    workspace.actions().add(
        {.id = "edit.find", .text = Tr::tr("&Find"), .group = 3, .shortcuts = "Ctrl+F", .worksWhileBusy = true},
        [&workspace, panel] {
            workspace.showPanel("hierarchy");
            panel->search->setFocus();
            panel->search->selectAll();
        });
    workspace.actions().add({.id = "edit.rename",
                             .text = Tr::tr("Re&name"),
                             .group = 2,
                             .shortcuts = "F2",
                             .enabled = somethingIsSelected(workspace),
                             .worksWhileBusy = true},
                            [&workspace, panel] {
                                workspace.showPanel("hierarchy");
                                if (!panel->view->nodes().indexOf(workspace.document().activeNode()->id).isValid()) {
                                    panel->search->clear();
                                }
                                panel->view->renameActive();
                            });
}

} // namespace psy
