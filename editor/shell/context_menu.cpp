#include "editor/shell/context_menu.h"

#include "editor/shell/workspace.h"

#include <QMenu>

namespace psy {

QMenu* submenuOf(Workspace& workspace, const QString& id) {
    for (QObject* holder : workspace.actions().find(id)->associatedObjects()) {
        if (auto* menu = qobject_cast<QMenu*>(holder)) {
            return menu;
        }
    }
    return nullptr;
}

void showObjectMenu(Workspace& workspace) {
    std::vector<QStringList> groups{{"view.frameSelection", "view.isolate", "object.drop"},
                                    {"edit.cut", "edit.copy", "edit.paste"},
                                    {"edit.duplicate", "edit.rename", "object.group", "edit.delete"},
                                    {"object.hide", "object.lock"}};
    if (const Elements& elements = workspace.document().elements(); !elements.empty()) {
        groups = {{"view.frameSelection"}, elements.kind().commands(), {"edit.delete"}};
    }
    auto* menu = new QMenu(&workspace);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QStringList& group : groups) {
        menu->addSeparator();
        for (const QString& id : group) {
            menu->addAction(workspace.actions().find(id));
        }
    }
    if (const Node* active = workspace.document().activeNode();
        active && active->mesh() && workspace.document().elements().empty()) {
        menu->addSeparator();
        for (const char* id : {"cut.makeCutter", "cut.makeSolid", "cut.join", "cut.hollow", "cut.apply"}) {
            if (QAction* action = workspace.actions().find(id); action->isEnabled()) {
                menu->addAction(action);
            }
        }
        menu->addMenu(submenuOf(workspace, "mover.remove"));
    }
    if (workspace.actions().find("texture.fit")->isEnabled()) {
        menu->addMenu(submenuOf(workspace, "texture.fit"));
    }
    menu->popup(QCursor::pos());
}

} // namespace psy
