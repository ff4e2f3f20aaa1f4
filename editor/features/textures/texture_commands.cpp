#include "core/author/texturing/texture_alignment.h"
#include "core/author/texturing/texture_carrying.h"
#include "core/author/texturing/texture_locking.h"
#include "core/author/world_textures.h"
#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/features/textures/eyedropper_tool.h"
#include "editor/features/textures/texture_features.h"
#include "editor/features/textures/texture_targets.h"
#include "editor/features/textures/texture_tool.h"
#include "editor/shell/context_menu.h"
#include "editor/shell/tool_settings.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

/// Its id is "texture.NAME", and its icon "texture-NAME".
Command textureCommand(Workspace& workspace, const QString& name, const QString& text, int group,
                       const QString& submenu = {}) {
    return {.id = "texture." + name,
            .text = text,
            .menu = Menu::Texture,
            .group = group,
            .icon = "texture-" + name,
            .submenu = submenu,
            .enabled = {[&workspace] { return hasTextureTargets(workspace.document()); },
                        Tr::tr("Select a mesh or some faces first. To reach a mesh in a group, double-click it.")}};
}

void addAlignmentCommands(Workspace& workspace) {
    const auto add = [&](const QString& name, const QString& text, int group, const TargetChange& change,
                         const QString& submenu = {}) {
        workspace.actions().add(textureCommand(workspace, name, text, group, submenu), [&workspace, text, change] {
            changeSelectedTextures(workspace.document(), text, change);
        });
    };
    const auto addFit = [&](const QString& name, const QString& text, Fit fit) {
        workspace.actions().add(textureCommand(workspace, name, text, 1), [&workspace, text, fit] {
            changeSelectedTextures(
                workspace.document(), text,
                [fit, repeats = workspace.state<TextureScope>().fitRepeats](Level& level, const LookTarget& target) {
                    fitTextures(level, target, fit, repeats);
                });
        });
    };
    const auto turning = [](float degrees) {
        return [degrees](Level& level, const LookTarget& target) { turnTextures(level, target, degrees); };
    };
    const auto scaling = [](float across, float down) {
        return [=](Level& level, const LookTarget& target) { scaleTextures(level, target, {across, down}); };
    };
    const auto addJustify = [&](const QString& name, const QString& text, Justify to) {
        add(
            name, text, 3, [to](Level& level, const LookTarget& target) { justifyTextures(level, target, to); },
            Tr::tr("Justify"));
    };
    addFit("fit", Tr::tr("Fit Texture"), Fit::Both);
    addFit("fit-width", Tr::tr("Fit Texture to Width"), Fit::Width);
    addFit("fit-height", Tr::tr("Fit Texture to Height"), Fit::Height);
    add("left-turn", Tr::tr("Rotate Texture Left"), 2, turning(90));
    add("right-turn", Tr::tr("Rotate Texture Right"), 2, turning(-90));
    add("flip-across", Tr::tr("Flip Texture Horizontally"), 2, scaling(-1, 1));
    add("flip-down", Tr::tr("Flip Texture Vertically"), 2, scaling(1, -1));
    addJustify("left", Tr::tr("Justify Texture Left"), Justify::Left);
    addJustify("right", Tr::tr("Justify Texture Right"), Justify::Right);
    addJustify("top", Tr::tr("Justify Texture to the Top"), Justify::Top);
    addJustify("bottom", Tr::tr("Justify Texture to the Bottom"), Justify::Bottom);
    addJustify("centre", Tr::tr("Centre Texture"), Justify::Centre);
    add("edge", Tr::tr("Align Texture to the Next Edge"), 3,
        [](Level& level, const LookTarget& target) { alignTextures(level, target); });
    add("carry", Tr::tr("Carry Texture Over from a Neighbour"), 3, continueTextures);
    add("reset", Tr::tr("Reset Texture to the World"), 3, resetTextures);
}

void addLockCommand(Workspace& workspace) {
    Command command = textureCommand(workspace, "lock", Tr::tr("Lock Texture to the Object"), 4);
    command.shortcuts = "Ctrl+Shift+T";
    // Only the component is asked, since all else would cost the size of the mesh at each selection.
    const auto isOn = [&workspace] {
        const Node* node = workspace.document().activeNode();
        return node && node->mesh() &&
               (node->components.get<TextureLock>().isOn || movesInGame(workspace.document().level(), node->id));
    };
    QAction* action = workspace.actions().add(command, [&workspace, isOn] {
        Document& document = workspace.document();
        const bool locks = !isOn();
        if (const Node* node = document.activeNode(); node && movesInGame(document.level(), node->id)) {
            workspace.notify({Tr::tr("The game moves '%1', so its texture always stays on it.").arg(node->name())});
        }
        changeSelectedTextures(
            document, locks ? Tr::tr("Lock Texture") : Tr::tr("Unlock Texture"),
            [locks](Level& level, const LookTarget& target) { setTextureLocked(level, target.mesh, locks); });
    });
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    const auto check = [action, isOn] { action->setChecked(isOn()); };
    workspace.follow(&Document::committedChanged, action, check);
    workspace.follow(&Document::selectionChanged, action, check);
    QObject::connect(action, &QAction::triggered, action, check);
}

} // namespace

void installTextures(Workspace& workspace) {
    workspace.addTool(
        {"tool.texture", Tr::tr("Texture Tool"), Menu::Texture, 0, "Shift+T", "texture-tool", Toolbar::Tools},
        toolOf<TextureTool>());
    workspace.addTool({"texture.pick", Tr::tr("Texture Eyedropper"), Menu::Texture, 0, {}, "texture-pick"},
                      [&workspace](Views& views) {
                          return std::make_unique<EyedropperTool>(views, [&workspace](std::optional<u32> texture) {
                              showInTextureBrowser(workspace, texture);
                          });
                      });
    addToolSettings(workspace, {"tool.texture"}, [&workspace] { return newTextureToolPanel(workspace); });
    installTextureBrowser(workspace);
    addAlignmentCommands(workspace);
    addLockCommand(workspace);
    addSubmenuToContextMenu(workspace, "texture.fit", [](Workspace& own) { return hasTextureTargets(own.document()); });
    installMaterialSection(workspace);
    installTextureDrops(workspace);
}

} // namespace psy
