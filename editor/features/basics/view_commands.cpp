#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"
#include "editor/tools/selection_frame.h"
#include "render/mesh_pose.h"
#include "render/renderer.h"

namespace psy {
namespace {

/// Also around where its rigs have gone in their poses.
Box3 shownSelectionBounds(const Views& views) {
    Box3 bounds = selectionBounds(views.document().level(), views.document().shownSelection());
    for (const NodeId id : views.content().selected) {
        const Placed& placed = views.scene()[id];
        if (const MeshPose* pose = views.content().source.poseOf(id); pose && placed.node->mesh()) {
            bounds.extend(transformedBox(placed.world, pose->boundsOf(placed.node->mesh()->fragments)));
        }
    }
    return bounds;
}

void addCameraCommands(Workspace& workspace) {
    ActionRegistry& actions = workspace.actions();
    actions.add({"view.frameSelection", Tr::tr("&Frame Selection"), Menu::View, 0, "F; ."}, [&] {
        const Document& document = workspace.document();
        workspace.views().frame(document.selection().empty() ? workspace.views().scene().playableBounds()
                                                             : shownSelectionBounds(workspace.views()));
    });
    actions.add({"view.frameAll", Tr::tr("Frame &All"), Menu::View, 0, "Home"},
                [&] { workspace.views().frame(workspace.views().scene().playableBounds()); });

    struct Side {
        const char* id;
        QString text;
        const char* keys;
        int axis;
        bool positive;
    };
    for (const Side& side :
         {Side{"top", Tr::tr("Top"), "7", 1, true}, Side{"bottom", Tr::tr("Bottom"), "Ctrl+7", 1, false},
          Side{"front", Tr::tr("Front"), "1", 2, true}, Side{"back", Tr::tr("Back"), "Ctrl+1", 2, false},
          Side{"side", Tr::tr("Right"), "3", 0, true}, Side{"left", Tr::tr("Left"), "Ctrl+3", 0, false}}) {
        actions.add({.id = QString("view.") + side.id,
                     .text = side.text,
                     .menu = Menu::View,
                     .group = 1,
                     .shortcuts = side.keys,
                     .submenu = Tr::tr("Look From")},
                    [&workspace, side] {
                        workspace.views().rig().lookFrom(side.axis, side.positive);
                        workspace.views().cameraMoved();
                    });
    }
    actions.add({"view.projection", Tr::tr("&Perspective or Orthographic"), Menu::View, 1, "5"}, [&] {
        workspace.views().rig().toggleProjection();
        workspace.views().cameraMoved();
    });
    actions.addToggle({"view.four", Tr::tr("Four Views"), Menu::View, 1, "Ctrl+Alt+Q", "four-views", Toolbar::Main},
                      false, [&](bool on) { workspace.views().setFourViews(on); });
    QAction* isolate = actions.addToggle(
        {"view.isolate",
         Tr::tr("&Isolate Selection"),
         Menu::View,
         1,
         "/",
         "isolate",
         Toolbar::Main,
         {},
         {[&] { return workspace.views().scene().isIsolating() || !workspace.document().selection().empty(); },
          Tr::tr("Select an object first.")}},
        false, [&](bool on) {
            if (on != workspace.views().scene().isIsolating()) {
                workspace.views().isolate(on ? workspace.document().selection() : NodeIds());
            }
            workspace.refreshActions();
        });
    QObject::connect(&workspace.documents(), &OpenDocuments::currentChanged, isolate,
                     [isolate, &workspace] { isolate->setChecked(workspace.views().scene().isIsolating()); });
}

void addShadingCommands(Workspace& workspace) {
    ActionRegistry& actions = workspace.actions();
    constexpr int listedLevels = 4;
    for (int lod = ViewOptions::lodByDistance; lod < listedLevels; ++lod) {
        actions.addChoice({.id = QString("view.lod.%1").arg(lod + 1),
                           .text = lod < 0 ? Tr::tr("By Distance") : Tr::tr("Level %1").arg(lod + 1),
                           .menu = Menu::View,
                           .group = 3,
                           .submenu = Tr::tr("Level of Detail")},
                          "lod", lod == workspace.views().options().lod,
                          [&workspace, lod] { workspace.views().setOption(&ViewOptions::lod, lod); });
    }
    const auto addSwitch = [&](const Command& command, bool ViewOptions::*option) {
        return actions.addToggle(command, workspace.views().options().*option,
                                 [&workspace, option](bool on) { workspace.views().setOption(option, on); });
    };
    addSwitch({"show.level", Tr::tr("&Level"), Menu::Show}, &ViewOptions::level);
    addSwitch({"show.grid", Tr::tr("&Grid"), Menu::Show}, &ViewOptions::grid);
    addSwitch({"view.shadeUnlit", Tr::tr("Shade Unlit Meshes"), Menu::View, 3}, &ViewOptions::shadeUnlit);
    addSwitch({"view.animate", Tr::tr("Animate Textures"), Menu::View, 3}, &ViewOptions::animateTextures);
    QAction* smooth = addSwitch({"view.smoothEdges", Tr::tr("Smooth Edges"), Menu::View, 3}, &ViewOptions::smoothEdges);
    Viewport& viewport = workspace.viewport();
    QObject::connect(&viewport, &Viewport::rendererStarted, smooth, [smooth, &viewport] {
        smooth->setChecked(smooth->isChecked() || !viewport.renderer()->isSoftware());
    });
}

} // namespace

void installViewCommands(Workspace& workspace) {
    addCameraCommands(workspace);
    addShadingCommands(workspace);
}

} // namespace psy
