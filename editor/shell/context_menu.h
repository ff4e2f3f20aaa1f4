#pragma once

#include <QStringList>
#include <functional>

class QMenu;

namespace psy {

class Workspace;

/// The menu or submenu of the menu bar that holds a command, or null until the menus are made.
QMenu* submenuOf(Workspace& workspace, const QString& id);

using ContextTest = std::function<bool(Workspace&)>;
/// The active object is a mesh, and no elements are selected.
bool isAboutWholeMesh(Workspace& workspace);

/// Has the context menu offer those of these commands that are enabled, as a group, whenever `isWanted`.
void addToContextMenu(Workspace& workspace, const QStringList& ids, const ContextTest& isWanted);
/// The same for the whole menu or submenu that holds a command. Those stand last.
void addSubmenuToContextMenu(Workspace& workspace, const QString& id, const ContextTest& isWanted);

/// The commands for the selected elements, or else objects, at the pointer.
void showObjectMenu(Workspace& workspace);

} // namespace psy
