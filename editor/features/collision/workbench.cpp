#include "editor/features/collision/workbench.h"

#include "core/base/tr.h"
#include "editor/features/collision/box_tools.h"
#include "editor/features/collision/collision_legend.h"
#include "editor/features/collision/highlights.h"
#include "editor/features/collision/pick_tools.h"
#include "editor/features/collision/probe_tool.h"
#include "editor/features/collision/trail.h"
#include "editor/features/collision/walk_tool.h"
#include "editor/features/features.h"
#include "editor/shell/viewport.h"

namespace psy {
namespace {

using DisplayFlag = bool CollisionDisplay::*;

void checkWhile(QAction* action, Workspace& workspace, const std::function<bool(const CollisionDisplay&)>& isOn) {
    workspace.follow(&CollisionState::displayChanged, action, [action, &workspace, isOn] {
        action->setChecked(isOn(workspace.state<CollisionState>().display()));
    });
}

/// Turning a style on also turns on the overlay that it `styles`.
void addDisplayToggle(Workspace& workspace, Command command, DisplayFlag flag, DisplayFlag styles = nullptr) {
    QAction* action = workspace.actions().addToggle(std::move(command), false, [&workspace, flag, styles](bool on) {
        workspace.state<CollisionState>().changeDisplay([&](CollisionDisplay& display) {
            display.*flag = on;
            display.*(on && styles ? styles : flag) = on;
        });
    });
    checkWhile(action, workspace, [flag](const CollisionDisplay& display) { return display.*flag; });
}

} // namespace

void addCollisionOverlays(Workspace& workspace) {
    using Display = CollisionDisplay;
    const auto main = [](const char* id, const QString& text, const char* shortcut, const char* iconName) {
        return Command{id, text, Menu::Show, 1, shortcut, iconName, Toolbar::Main};
    };
    const auto style = [](const char* id, const QString& text, int group) {
        return Command{
            .id = id, .text = text, .menu = Menu::Show, .group = group, .submenu = Tr::tr("Collision Style")};
    };
    addDisplayToggle(workspace, main("show.collision", Tr::tr("&Collision"), "C", "collision"), &Display::collision);
    addDisplayToggle(workspace, main("show.octree", Tr::tr("&Octree"), "O", "octree"), &Display::octree);
    addDisplayToggle(workspace, main("show.cube", Tr::tr("&SSECube and Bounds"), "Shift+O", "cube"), &Display::cube);
    const std::array colourings{style("collision.bySlope", Tr::tr("Colour by Slope"), 1),
                                style("collision.byMaterial", Tr::tr("Colour by Ground Material"), 1),
                                style("collision.byFacing", Tr::tr("Colour by Facing"), 1)};
    for (std::size_t index = 0; index < colourings.size(); ++index) {
        const auto colouring = static_cast<Display::Colouring>(index);
        QAction* action = workspace.actions().addChoice(
            colourings[index], "collision.colouring", index == 0, [&workspace, colouring] {
                workspace.state<CollisionState>().changeDisplay([&](Display& display) {
                    display.colouring = colouring;
                    display.collision = true;
                });
            });
        checkWhile(action, workspace, [colouring](const Display& display) { return display.colouring == colouring; });
    }
    addDisplayToggle(workspace, style("collision.wireframe", Tr::tr("Wireframe"), 2), &Display::wireframe,
                     &Display::collision);
    addDisplayToggle(workspace, style("collision.normals", Tr::tr("Normals"), 2), &Display::normals,
                     &Display::collision);
    addDisplayToggle(workspace, style("collision.heatMap", Tr::tr("Heat Map"), 2), &Display::heatMap, &Display::octree);
    addDisplayToggle(workspace, style("collision.cellBoxes", Tr::tr("All Cells as Boxes"), 2), &Display::cellBoxes,
                     &Display::octree);
    addDisplayToggle(workspace, style("collision.selectedOnly", Tr::tr("Selection Only"), 2), &Display::selectedOnly);

    for (const bool asBuilt : {true, false}) {
        QAction* action = workspace.actions().addChoice(
            asBuilt ? style("collision.asBuilt", Tr::tr("Trees as Built for the Game"), 3)
                    : style("collision.asStored", Tr::tr("Trees as Stored"), 3),
            "collision.trees", asBuilt, [&workspace, asBuilt] { workspace.state<ShownTrees>().setAsBuilt(asBuilt); });
        workspace.follow(&ShownTrees::changed, action, [action, &workspace, asBuilt] {
            action->setChecked(workspace.state<ShownTrees>().isAsBuilt() == asBuilt);
        });
    }

    workspace.documents().forEach(&workspace, [&workspace](Document& document) {
        auto& trees = document.state<ShownTrees>();
        const auto followGame = [&workspace, &trees] { trees.setGame(workspace.game()); };
        QObject::connect(&workspace, &Workspace::gameChanged, &trees, followGame);
        followGame();
        document.state<CollisionLegend>();
        showPicksIn(document);
    });
}

void addCollisionTools(Workspace& workspace) {
    const auto add = [&](const char* id, const QString& text, const char* shortcut, const char* iconName,
                         Toolbar toolbar, const ToolFactory& make) {
        workspace.addTool({id, text, Menu::Collision, 1, shortcut, iconName, toolbar}, make);
    };
    using Box = CollisionBoxTool;
    add("tool.polygons", Tr::tr("Pick &Polygons"), "K", "collision-polygons", Toolbar::Tools, toolOf<PolygonTool>());
    add("tool.cells", Tr::tr("Pick &Cells"), "Shift+K", "octree-cells", Toolbar::Tools, toolOf<CellTool>());
    add("tool.rayProbe", Tr::tr("Ray Probe"), "", "probe-ray", Toolbar::Tools, toolOf<ProbeTool>(ProbeTool::Form::Ray));
    add("tool.sphereProbe", Tr::tr("Sphere Probe"), "", "probe-sphere", Toolbar::None,
        toolOf<ProbeTool>(ProbeTool::Form::Sphere));
    add("tool.cube", Tr::tr("Resize SSECube"), "", "cube", Toolbar::None, toolOf<Box>(Box::Target::Cube));
    add("tool.bounds", Tr::tr("Resize Bounds"), "", "resize", Toolbar::None, toolOf<Box>(Box::Target::Bounds));

    const auto begin = [&workspace](WalkTool::From from) {
        workspace.viewport().setFocus();
        workspace.state<WalkTool>().toggle(from);
    };
    ActionRegistry& actions = workspace.actions();
    actions.add({"walk.fromStart", Tr::tr("&Walk from the Start"), Menu::Collision, 0, "U", "walk"},
                [begin] { begin(WalkTool::From::Start); });
    actions.add({"walk.fromPointer", Tr::tr("Walk from the Pointer"), Menu::Collision, 0, "Shift+U"},
                [begin] { begin(WalkTool::From::Pointer); });
    actions.add({.id = "walk.clearTrail",
                 .text = Tr::tr("Clear Trail"),
                 .menu = Menu::Collision,
                 .enabled = {[&workspace] { return !workspace.state<Trail>().isEmpty(); },
                             Tr::tr("There is no trail. Raz leaves one when you walk him through the level.")}},
                [&workspace] {
                    workspace.state<Trail>().clear();
                    workspace.refreshActions();
                });
}

void installCollisionWorkbench(Workspace& workspace) {
    // What is shown, and how Raz moves, are the window's. Which trees they are belongs to a level.
    QObject::connect(&workspace.documents(), &OpenDocuments::switching, &workspace, [](Document& from, Document& to) {
        const auto& old = from.state<CollisionState>();
        auto& next = to.state<CollisionState>();
        next.walk = old.walk;
        next.changeDisplay([&](CollisionDisplay& display) { display = old.display(); });
    });
    workspace.follow(&CollisionState::pickChanged, &workspace, [&workspace] { workspace.views().resketch(); });
    QObject::connect(workspace.actions().find("select.none"), &QAction::triggered, &workspace,
                     [&workspace] { workspace.state<CollisionState>().dropCell(); });
    for (const auto add : {addCollisionOverlays, addCollisionTools, addCollisionEdits, addCollisionPanel,
                           addOctreePanel, addProblemsPanel}) {
        add(workspace);
    }
}

} // namespace psy
