#pragma once

#include "core/logic/cutscenes/new_blocks.h"
#include "editor/shell/timeline/timeline_items.h"

/// What the designer can do to the open cutscene, from the menus, the keys and the timeline alike.
namespace psy {

class Workspace;

inline constexpr QLatin1StringView cutscenePanelId{"cutscenes"};

void addCutsceneCommands(Workspace& workspace);

/// Selects it, and puts the cursor in its text if it needs one.
void addBlockAt(Workspace& workspace, const TimelineSpot& spot, BlockChoice choice);
void addTrackOf(Workspace& workspace, const Track& track);
/// As its block is at that time, so that it can then be changed.
void addKeyAt(Workspace& workspace, u32 block, double time);
/// The selected blocks that are under way then, or with none all that are.
void splitAt(Workspace& workspace, double time);
bool hasCopiedBlocks(Workspace& workspace);
void pasteAt(Workspace& workspace, const TimelineSpot& spot);

} // namespace psy
