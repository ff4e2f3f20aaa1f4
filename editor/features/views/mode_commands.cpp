#include "core/base/tr.h"
#include "editor/features/views/view_features.h"
#include "editor/shell/workspace.h"

namespace psy {

QString modeName(ViewMode mode) {
    const std::array<QString, viewModeCount> names{Tr::tr("Lit"),
                                                   Tr::tr("Texture Only"),
                                                   Tr::tr("Lighting Only"),
                                                   Tr::tr("Wireframe"),
                                                   Tr::tr("Normals"),
                                                   Tr::tr("By Fragment"),
                                                   Tr::tr("Solid with Edges"),
                                                   Tr::tr("Lit with Edges"),
                                                   Tr::tr("Every Triangle"),
                                                   Tr::tr("Texel Density")};
    return names[static_cast<int>(mode)];
}

QString modeCommand(ViewMode mode) {
    constexpr std::array<const char*, viewModeCount> ids{"lit",       "texture", "lighting", "wireframe", "normals",
                                                         "fragments", "solid",   "litEdges", "triangles", "texels"};
    return QString("view.mode.") + ids[static_cast<int>(mode)];
}

void addModeCommands(Workspace& workspace) {
    ActionRegistry& actions = workspace.actions();
    for (int index = 0; index < viewModeCount; ++index) {
        const auto mode = static_cast<ViewMode>(index);
        actions.addChoice({.id = modeCommand(mode),
                           .text = modeName(mode),
                           .menu = Menu::View,
                           .group = 2,
                           .shortcuts = QString("Alt+%1").arg((index + 1) % 10),
                           .submenu = Tr::tr("Drawing Mode")},
                          "mode", index == 0,
                          [&workspace, mode] { workspace.views().setOption(&ViewOptions::mode, mode); });
    }
    QAction* xRay = actions.addToggle({"view.xRay", Tr::tr("X-Ray"), Menu::View, 2, "Alt+Z", "x-ray"}, false,
                                      [&workspace](bool on) { workspace.views().setOption(&ViewOptions::xRay, on); });
    actions.addToggle({"show.orthographicEdges", Tr::tr("Edges in Orthographic Views"), Menu::Show}, true,
                      [&workspace](bool on) { workspace.views().setOption(&ViewOptions::orthographicEdges, on); });
    workspace.follow(&Views::optionsChanged, xRay, [&workspace] {
        workspace.actions().find(modeCommand(workspace.views().options().mode))->setChecked(true);
    });
}

} // namespace psy
