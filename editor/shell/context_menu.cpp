#include "editor/shell/context_menu.h"

#include "editor/shell/workspace.h"

#include <QMenu>

namespace psy {
namespace {

/// What a feature has added. It is kept as a child of the workspace.
struct ContextOffer : QObject {
    ContextOffer(Workspace& workspace, QStringList itsIds, ContextTest test, bool asSubmenu)
        : QObject(&workspace), ids(std::move(itsIds)), isWanted(std::move(test)), isSubmenu(asSubmenu) {}

    QStringList ids;
    ContextTest isWanted;
    bool isSubmenu;
};

void addOffers(Workspace& workspace, QMenu& menu) {
    QList<QMenu*> submenus;
    for (const QObject* child : workspace.children()) {
        const auto* offer = dynamic_cast<const ContextOffer*>(child);
        if (!offer || !offer->isWanted(workspace)) {
            continue;
        }
        menu.addSeparator();
        for (const QString& id : offer->ids) {
            if (offer->isSubmenu) {
                submenus.append(submenuOf(workspace, id));
            } else if (QAction* action = workspace.actions().find(id); action->isEnabled()) {
                menu.addAction(action);
            }
        }
    }
    menu.addSeparator();
    for (QMenu* submenu : submenus) {
        menu.addMenu(submenu);
    }
}

} // namespace

QMenu* submenuOf(Workspace& workspace, const QString& id) {
    for (QObject* holder : workspace.actions().find(id)->associatedObjects()) {
        if (auto* menu = qobject_cast<QMenu*>(holder)) {
            return menu;
        }
    }
    return nullptr;
}

bool isAboutWholeMesh(Workspace& workspace) {
    const Node* active = workspace.document().activeNode();
    return active && active->mesh() && workspace.document().elements().empty();
}

void addToContextMenu(Workspace& workspace, const QStringList& ids, const ContextTest& isWanted) {
    new ContextOffer(workspace, ids, isWanted, false);
}

void addSubmenuToContextMenu(Workspace& workspace, const QString& id, const ContextTest& isWanted) {
    new ContextOffer(workspace, {id}, isWanted, true);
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
    addOffers(workspace, *menu);
    menu->popup(QCursor::pos());
}

} // namespace psy
