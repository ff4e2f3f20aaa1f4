#pragma once

#include "render/view_options.h"

class QMenu;

namespace psy {

class Workspace;

void addModeCommands(Workspace& workspace);
QString modeName(ViewMode mode);
QString modeCommand(ViewMode mode);

void addSectionCommands(Workspace& workspace);
/// The numbers of the section, which float over the view for as long as anything is cut away.
void addSectionFields(Workspace& workspace);

void addBookmarkCommands(Workspace& workspace);
/// The submenu of View. Null until the menus are made.
QMenu* bookmarkMenu(Workspace& workspace);

/// Each view's name and mode, and the buttons for seeing indoors.
void addViewHeaders(Workspace& workspace);
/// The sizes of the selection, in the views that look along an axis.
void addSelectionSizes(Workspace& workspace);

} // namespace psy
