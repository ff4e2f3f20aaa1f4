#pragma once

#include <span>

/// Each of these plugs one feature's commands, tools, panels and overlays into the window.
namespace psy {

class Workspace;

void installEditCommands(Workspace& workspace);
void installTransformTools(Workspace& workspace);
void installViewCommands(Workspace& workspace);
void installViewFeatures(Workspace& workspace);
void installHelpCommands(Workspace& workspace);

void installHierarchy(Workspace& workspace);
void installRecordProperties(Workspace& workspace);
void installHistoryPanel(Workspace& workspace);
void installLogPanel(Workspace& workspace);
void installNodeIcons(Workspace& workspace);
void installArranging(Workspace& workspace);

void installAuthoring(Workspace& workspace);
void installTextures(Workspace& workspace);
void installCutting(Workspace& workspace);
void installShapes(Workspace& workspace);
void installPrefabs(Workspace& workspace);
void installElements(Workspace& workspace);
void installComponents(Workspace& workspace);
void installTerrain(Workspace& workspace);
void installPainting(Workspace& workspace);
void installMovers(Workspace& workspace);
void installNotes(Workspace& workspace);
void installLogic(Workspace& workspace);
void installCutscenes(Workspace& workspace);
void installLighting(Workspace& workspace);
void installCollisionWorkbench(Workspace& workspace);
void installExchange(Workspace& workspace);
void installGameFeatures(Workspace& workspace);
void installAnimation(Workspace& workspace);
void installMod(Workspace& workspace);
void installPlaytest(Workspace& workspace);

/// All of the above, in the order in which the window takes them.
std::span<void (*const)(Workspace&)> allFeatures();

} // namespace psy
