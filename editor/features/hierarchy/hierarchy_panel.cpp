#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/features/hierarchy/hierarchy_view.h"
#include "editor/shell/context_menu.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace psy {

void installHierarchy(Workspace& workspace) {
    auto* panel = new QWidget;
    auto* search = new QLineEdit;
    auto* view = new HierarchyView(workspace);
    search->setObjectName("hierarchySearch");
    search->setPlaceholderText(Tr::tr("Search by name, type or class"));
    search->setClearButtonEnabled(true);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 3, 0, 0);
    column->setSpacing(3);
    column->addWidget(search);
    column->addWidget(view);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(search, &QLineEdit::textChanged, &view->nodes(), &HierarchyModel::setSearch);
    QObject::connect(&workspace.document(), &Document::replaced, search, &QLineEdit::clear);
    QObject::connect(view, &QWidget::customContextMenuRequested, view, [&workspace] { showObjectMenu(workspace); });
    workspace.addPanel({"hierarchy", Tr::tr("Hierarchy"), "controls.md#hierarchy", Qt::LeftDockWidgetArea, true},
                       panel);

    workspace.actions().add({"edit.find", Tr::tr("&Find"), Menu::Edit, 3, "Ctrl+F"}, [&workspace, search] {
        workspace.showPanel("hierarchy");
        search->setFocus();
        search->selectAll();
    });
    workspace.actions().add({.id = "edit.rename",
                             .text = Tr::tr("Re&name"),
                             .group = 2,
                             .shortcuts = "F2",
                             .enabled = [&workspace] { return workspace.document().activeNode() != nullptr; }},
                            [&workspace, view] {
                                workspace.showPanel("hierarchy");
                                view->renameActive();
                            });
}

} // namespace psy
