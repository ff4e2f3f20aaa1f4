#include "core/author/similar_nodes.h"
#include "core/base/tr.h"
#include "editor/features/arranging/arranging.h"
#include "editor/shell/context_menu.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

void selectSimilar(Workspace& workspace, Likeness likeness) {
    Document& document = workspace.document();
    const auto find = [examples = document.selection(), likeness](const Level& level, const Progress&) {
        NodeIds left = examples;
        std::erase_if(left, [&](NodeId id) { return !level.find(id); });
        return similarNodes(level, left, likeness);
    };
    document.read(Tr::tr("Select Similar"), find, [&workspace, &document](NodeIds found) {
        const PlacedScene& scene = document.state<Views>().scene();
        std::erase_if(found,
                      [&](NodeId id) { return document.isSelected(id) || !scene[id].shown || scene[id].locked; });
        if (found.empty()) {
            workspace.notify({Tr::tr("Nothing else that is shown and unlocked is like that.")});
        }
        found.insert(found.end(), document.selection().begin(), document.selection().end());
        document.select(found);
    });
}

} // namespace

void installSelectSimilar(Workspace& workspace) {
    const auto add = [&](const char* name, Likeness likeness, const QString& text, const QString& reason,
                         const char* shortcut = "") {
        const auto hasExample = [&workspace, likeness] {
            const Document& document = workspace.document();
            return std::ranges::any_of(document.selection(),
                                       [&](NodeId id) { return hasLikeness(document.committed()[id], likeness); });
        };
        workspace.actions().add({.id = QString("select.similar.") + name,
                                 .text = text,
                                 .group = 3,
                                 .shortcuts = shortcut,
                                 .submenu = Tr::tr("Select Similar"),
                                 .enabled = {hasExample, reason}},
                                [&workspace, likeness] { selectSimilar(workspace, likeness); });
    };
    const QString anything = Tr::tr("Select an object first.");
    add("mesh", Likeness::Mesh, Tr::tr("Same Mesh or Group"), Tr::tr("Select a mesh or a group first."),
        "Ctrl+Shift+A");
    add("shape", Likeness::Shape, Tr::tr("Same Kind of Shape"),
        Tr::tr("Select a shape first, such as a box whose faces have not been edited."));
    add("material", Likeness::Material, Tr::tr("Same Texture or Colour"),
        Tr::tr("Select a mesh first. To reach one in a group, double-click it."));
    add("class", Likeness::Class, Tr::tr("Same Entity Class"), Tr::tr("Select an entity first."));
    add("type", Likeness::Type, Tr::tr("Same Type of Object"), anything);
    add("size", Likeness::Size, Tr::tr("Same Size"), Tr::tr("Select a mesh, a group or a trigger first."));
    add("name", Likeness::Name, Tr::tr("Same Name but for the Number"), anything);
    addSubmenuToContextMenu(workspace, "select.similar.mesh", [](Workspace& own) { return objectsAreSelected(own)(); });
}

} // namespace psy
