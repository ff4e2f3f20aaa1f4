#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/features/features.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"
#include "render/renderer.h"

namespace psy {
namespace {

template <class T>
void setViewOption(Views& views, T ViewOptions::*option, T value) {
    ViewOptions options = views.options();
    options.*option = value;
    views.setOptions(options);
}

void addCameraCommands(Workspace& workspace) {
    Views& views = workspace.views();
    Document& document = workspace.document();
    ActionRegistry& actions = workspace.actions();
    actions.add({"view.frameSelection", Tr::tr("&Frame Selection"), Menu::View, 0, "F; ."}, [&] {
        views.frame(document.selection().empty()
                        ? views.scene().playableBounds()
                        : worldBounds(document.level(), topmost(document.level(), document.selection())));
    });
    actions.add({"view.frameAll", Tr::tr("Frame &All"), Menu::View, 0, "Home"},
                [&] { views.frame(views.scene().playableBounds()); });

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
                    [&views, side] {
                        views.rig().lookFrom(side.axis, side.positive);
                        views.cameraMoved();
                    });
    }
    actions.add({"view.projection", Tr::tr("&Perspective or Orthographic"), Menu::View, 1, "5"}, [&] {
        views.rig().toggleProjection();
        views.cameraMoved();
    });
    actions.addToggle({"view.four", Tr::tr("Four Views"), Menu::View, 1, "Ctrl+Alt+Q", "four-views", Toolbar::Main},
                      false, [&](bool on) { views.setFourViews(on); });
    QAction* isolate = actions.addToggle({"view.isolate",
                                          Tr::tr("&Isolate Selection"),
                                          Menu::View,
                                          1,
                                          "/",
                                          "isolate",
                                          Toolbar::Main,
                                          {},
                                          [&] { return views.scene().isIsolating() || !document.selection().empty(); }},
                                         false, [&](bool on) {
                                             views.isolate(on ? document.selection() : NodeIds());
                                             workspace.refreshActions();
                                         });
    QObject::connect(&document, &Document::replaced, isolate, [isolate] { isolate->setChecked(false); });
}

void addShadingCommands(Workspace& workspace) {
    Views& views = workspace.views();
    ActionRegistry& actions = workspace.actions();
    const std::array modes{std::pair("lit", Tr::tr("Lit")),
                           std::pair("texture", Tr::tr("Texture Only")),
                           std::pair("lighting", Tr::tr("Lighting Only")),
                           std::pair("wireframe", Tr::tr("Wireframe")),
                           std::pair("normals", Tr::tr("Normals")),
                           std::pair("fragments", Tr::tr("By Fragment"))};
    for (int mode = 0; mode < std::ssize(modes); ++mode) {
        actions.addChoice({QString("view.mode.") + modes[mode].first, modes[mode].second, Menu::View, 2,
                           QString("Alt+%1").arg(mode + 1)},
                          "mode", mode == 0,
                          [&views, mode] { setViewOption(views, &ViewOptions::mode, static_cast<ViewMode>(mode)); });
    }
    constexpr int listedLevels = 4;
    for (int lod = ViewOptions::lodByDistance; lod < listedLevels; ++lod) {
        actions.addChoice({.id = QString("view.lod.%1").arg(lod + 1),
                           .text = lod < 0 ? Tr::tr("By Distance") : Tr::tr("Level %1").arg(lod + 1),
                           .menu = Menu::View,
                           .group = 3,
                           .submenu = Tr::tr("Level of Detail")},
                          "lod", lod == views.options().lod,
                          [&views, lod] { setViewOption(views, &ViewOptions::lod, lod); });
    }
    const auto addSwitch = [&](const Command& command, bool ViewOptions::*option) {
        return actions.addToggle(command, views.options().*option,
                                 [&views, option](bool on) { setViewOption(views, option, on); });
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
