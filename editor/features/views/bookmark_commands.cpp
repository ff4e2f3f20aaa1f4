#include "core/base/tr.h"
#include "editor/features/views/bookmarks.h"
#include "editor/features/views/view_features.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/workspace.h"

#include <QInputDialog>
#include <QMenu>

namespace psy {
namespace {

/// Not on Ctrl+Alt, with which many keyboards type their @, # and brackets.
constexpr int keyedBookmarks = 9;

Command bookmarkCommand(const QString& id, const QString& text, const QString& keys = {}) {
    return {.id = id, .text = text, .menu = Menu::View, .group = 1, .shortcuts = keys, .submenu = Tr::tr("Bookmarks")};
}

QString goToCommand(int index) {
    return QString("view.bookmark.%1").arg(index + 1);
}

QString unusedBookmarkText(int index) {
    return Tr::tr("Go to Bookmark %1").arg(index + 1);
}

Requirement bookmarkExists(Workspace& workspace, int index) {
    const auto exists = [&workspace, index] {
        const auto* bookmarks = workspace.document().committed().components.find<Bookmarks>();
        return bookmarks && index < std::ssize(bookmarks->list);
    };
    return {exists, Tr::tr("Add a bookmark first.")};
}

QAction* addGoToCommand(Workspace& workspace, int index) {
    Command command = bookmarkCommand(goToCommand(index), unusedBookmarkText(index),
                                      index < keyedBookmarks ? QString("Ctrl+Shift+%1").arg(index + 1) : QString());
    command.enabled = bookmarkExists(workspace, index);
    QAction* action = workspace.actions().add(command, [&workspace, index] { goToBookmark(workspace, index); });
    action->setVisible(false);
    return action;
}

/// Gives the commands the names of the current level's bookmarks, and adds those past the keyed ones as needed.
void nameGoToCommands(Workspace& workspace, const QStringList& names, qsizetype countBefore) {
    for (int index = 0; index < std::max(names.size(), countBefore); ++index) {
        QAction* action = workspace.actions().find(goToCommand(index));
        if (!action) {
            action = addGoToCommand(workspace, index);
            bookmarkMenu(workspace)->addAction(action);
        }
        const bool isUsed = index < names.size();
        workspace.actions().setText(goToCommand(index),
                                    isUsed ? QString(names[index]).replace('&', "&&") : unusedBookmarkText(index));
        action->setVisible(isUsed);
    }
    workspace.refreshActions();
}

void askForBookmarkName(Workspace& workspace) {
    auto* dialog = new QInputDialog(&workspace);
    dialog->setWindowTitle(Tr::tr("Add Bookmark"));
    dialog->setLabelText(Tr::tr("A name for this camera, with what is cut away:"));
    dialog->setTextValue(Tr::tr("View %1").arg(bookmarkNames(workspace.document()).size() + 1));
    showDialog(workspace, dialog, [&workspace, dialog, pane = workspace.views().activePane()] {
        workspace.views().setActivePane(pane);
        addBookmark(workspace.document(), dialog->textValue());
    });
}

} // namespace

QMenu* bookmarkMenu(Workspace& workspace) {
    for (QObject* holder : workspace.actions().find("view.addBookmark")->associatedObjects()) {
        if (auto* menu = qobject_cast<QMenu*>(holder)) {
            return menu;
        }
    }
    return nullptr;
}

void addBookmarkCommands(Workspace& workspace) {
    ActionRegistry& actions = workspace.actions();
    QAction* add = actions.add(bookmarkCommand("view.addBookmark", Tr::tr("Add Bookmark…"), "Ctrl+Alt+B"),
                               [&workspace] { askForBookmarkName(workspace); });
    Command edit = bookmarkCommand("view.editBookmarks", Tr::tr("Rename, Replace or Delete…"));
    edit.enabled = bookmarkExists(workspace, 0);
    actions.add(edit, [&workspace] { showBookmarkDialog(workspace); });
    for (int index = 0; index < keyedBookmarks; ++index) {
        addGoToCommand(workspace, index);
    }
    workspace.follow(&Document::committedChanged, add, [&workspace, shown = std::make_shared<QStringList>()] {
        if (const QStringList names = bookmarkNames(workspace.document()); names != *shown) {
            QMenu* menu = bookmarkMenu(workspace);
            if (std::ranges::none_of(menu->actions(), &QAction::isSeparator)) {
                menu->insertSeparator(workspace.actions().find(goToCommand(0)));
            }
            nameGoToCommands(workspace, names, std::exchange(*shown, names).size());
        }
    });
}

} // namespace psy
