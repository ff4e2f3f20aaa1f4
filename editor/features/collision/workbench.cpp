#include "editor/features/collision/workbench.h"

#include "core/base/tr.h"
#include "editor/features/collision/box_tools.h"
#include "editor/features/collision/highlights.h"
#include "editor/features/collision/legend.h"
#include "editor/features/collision/pick_tools.h"
#include "editor/features/collision/probe_tool.h"
#include "editor/features/collision/walk_tool.h"
#include "editor/features/features.h"
#include "editor/shell/viewport.h"

namespace psy {
namespace {

using DisplayFlag = bool CollisionDisplay::*;

void checkWhile(QAction* action, CollisionState& state, const std::function<bool(const CollisionDisplay&)>& isOn) {
    QObject::connect(&state, &CollisionState::displayChanged, action,
                     [action, &state, isOn] { action->setChecked(isOn(state.display())); });
}

/// Turning a style on also turns on the overlay that it `styles`.
void addDisplayToggle(Workspace& workspace, CollisionState& state, Command command, DisplayFlag flag,
                      DisplayFlag styles = nullptr) {
    QAction* action = workspace.actions().addToggle(std::move(command), false, [&state, flag, styles](bool on) {
        state.changeDisplay([&](CollisionDisplay& display) {
            display.*flag = on;
            display.*(on && styles ? styles : flag) = on;
        });
    });
    checkWhile(action, state, [flag](const CollisionDisplay& display) { return display.*flag; });
}

} // namespace

void addCollisionOverlays(Workspace& workspace, CollisionState& state) {
    using Display = CollisionDisplay;
    const auto main = [](const char* id, const QString& text, const char* shortcut, const char* iconName) {
        return Command{id, text, Menu::Show, 1, shortcut, iconName, Toolbar::Main};
    };
    const auto style = [](const char* id, const QString& text, int group) {
        return Command{
            .id = id, .text = text, .menu = Menu::Show, .group = group, .submenu = Tr::tr("Collision Style")};
    };
    addDisplayToggle(workspace, state, main("show.collision", Tr::tr("&Collision"), "C", "collision"),
                     &Display::collision);
    addDisplayToggle(workspace, state, main("show.octree", Tr::tr("&Octree"), "O", "octree"), &Display::octree);
    addDisplayToggle(workspace, state, main("show.cube", Tr::tr("&SSECube and Bounds"), "Shift+O", "cube"),
                     &Display::cube);
    const std::array colourings{style("collision.bySlope", Tr::tr("Colour by Slope"), 1),
                                style("collision.byMaterial", Tr::tr("Colour by Ground Material"), 1),
                                style("collision.byFacing", Tr::tr("Colour by Facing"), 1)};
    for (std::size_t index = 0; index < colourings.size(); ++index) {
        const auto colouring = static_cast<Display::Colouring>(index);
        QAction* action =
            workspace.actions().addChoice(colourings[index], "collision.colouring", index == 0, [&state, colouring] {
                state.changeDisplay([&](Display& display) {
                    display.colouring = colouring;
                    display.collision = true;
                });
            });
        checkWhile(action, state, [colouring](const Display& display) { return display.colouring == colouring; });
    }
    addDisplayToggle(workspace, state, style("collision.wireframe", Tr::tr("Wireframe"), 2), &Display::wireframe,
                     &Display::collision);
    addDisplayToggle(workspace, state, style("collision.normals", Tr::tr("Normals"), 2), &Display::normals,
                     &Display::collision);
    addDisplayToggle(workspace, state, style("collision.heatMap", Tr::tr("Heat Map"), 2), &Display::heatMap,
                     &Display::octree);
    addDisplayToggle(workspace, state, style("collision.selectedOnly", Tr::tr("Selection Only"), 2),
                     &Display::selectedOnly);

    Views& views = workspace.views();
    const auto* overlays = new CollisionOverlays(views, state, &workspace);
    showPicksIn(views, state);
    views.addSketcher([&views, &state, overlays](Sketch& sketch) {
        if (state.display().section && state.display().showsAnything()) {
            sketchSection(sketch, *state.display().section, views.scene().playableBounds());
        }
        sketchLegend(sketch, collisionLegend(state.display(), overlays->summary()));
    });
}

void addCollisionTools(Workspace& workspace, CollisionState& state) {
    Views& views = workspace.views();
    const ToolContext context = views.toolContext();
    const auto add = [&](const char* id, const QString& text, const char* shortcut, const char* iconName,
                         Toolbar toolbar, std::unique_ptr<Tool> tool) {
        workspace.addTool({id, text, Menu::Collision, 1, shortcut, iconName, toolbar}, std::move(tool));
    };
    using Box = CollisionBoxTool;
    add("tool.polygons", Tr::tr("Pick &Polygons"), "K", "collision-polygons", Toolbar::Tools,
        std::make_unique<PolygonTool>(context, state));
    add("tool.cells", Tr::tr("Pick &Cells"), "Shift+K", "octree-cells", Toolbar::Tools,
        std::make_unique<CellTool>(context, state));
    add("tool.rayProbe", Tr::tr("Ray Probe"), "", "probe-ray", Toolbar::Tools,
        std::make_unique<ProbeTool>(views, state, ProbeTool::Form::Ray));
    add("tool.sphereProbe", Tr::tr("Sphere Probe"), "", "probe-sphere", Toolbar::None,
        std::make_unique<ProbeTool>(views, state, ProbeTool::Form::Sphere));
    add("tool.cube", Tr::tr("Resize SSECube"), "", "cube", Toolbar::None,
        std::make_unique<Box>(context, state, Box::Target::Cube));
    add("tool.bounds", Tr::tr("Resize Bounds"), "", "resize", Toolbar::None,
        std::make_unique<Box>(context, state, Box::Target::Bounds));

    auto* walk = new WalkTool(views, state, &workspace);
    const auto begin = [&workspace, walk](WalkTool::From from) {
        workspace.viewport().setFocus();
        walk->begin(from);
    };
    ActionRegistry& actions = workspace.actions();
    actions.add({"walk.fromStart", Tr::tr("&Walk from the Start"), Menu::Collision, 0, "P", "walk", Toolbar::Main},
                [begin] { begin(WalkTool::From::Start); });
    actions.add({"walk.fromPointer", Tr::tr("Walk from the Pointer"), Menu::Collision, 0, "Shift+P"},
                [begin] { begin(WalkTool::From::Pointer); });
    actions.add({.id = "walk.clearTrail",
                 .text = Tr::tr("Clear Trail"),
                 .menu = Menu::Collision,
                 .enabled = [walk] { return walk->hasTrail(); }},
                [&workspace, walk] {
                    walk->clearTrail();
                    workspace.refreshActions();
                });
}

void installCollisionWorkbench(Workspace& workspace) {
    auto* state = new CollisionState(workspace.document(), &workspace);
    QObject::connect(state, &CollisionState::pickChanged, &workspace, &Workspace::refreshActions);
    QObject::connect(state, &CollisionState::pickChanged, &workspace.views(), &Views::resketch);
    QObject::connect(workspace.actions().find("select.none"), &QAction::triggered, state,
                     [state] { state->pickPolygons({}); });
    for (const auto add : {addCollisionOverlays, addCollisionTools, addCollisionEdits, addCollisionPanel,
                           addOctreePanel, addProblemsPanel}) {
        add(workspace, *state);
    }
}

} // namespace psy
