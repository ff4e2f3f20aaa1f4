#pragma once

class QMenu;
class QString;

namespace psy {

class Workspace;

/// The menu or submenu of the menu bar that holds a command, or null until the menus are made.
QMenu* submenuOf(Workspace& workspace, const QString& id);

/// The commands for the selected elements, or else objects, at the pointer.
void showObjectMenu(Workspace& workspace);

} // namespace psy
