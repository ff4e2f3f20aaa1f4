#pragma once

#include "editor/shell/timeline/timeline_items.h"

class QMenu;
class QWidget;

/// The menus of the open cutscene. Each is a child of `parent`.
namespace psy {

class Workspace;

/// What can be added there. The spot must be on a track.
QMenu* blockMenu(Workspace& workspace, QWidget& parent, const TimelineSpot& spot);
QMenu* trackMenu(Workspace& workspace, QWidget& parent);
/// For a right click. `under` is the block there, or 0.
QMenu* spotMenu(Workspace& workspace, QWidget& parent, const TimelineSpot& spot, u32 under);
/// The rules that play it, and the ways to add one.
QMenu* startMenu(Workspace& workspace, QWidget& parent);
/// Rename, duplicate and delete.
QMenu* cutsceneMenu(Workspace& workspace, QWidget& parent);

} // namespace psy
