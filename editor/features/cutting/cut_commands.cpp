#include "editor/features/cutting/cut_commands.h"

#include "core/author/cutting/cutters.h"
#include "core/author/cutting/dug_terrain.h"
#include "core/author/cutting/solid_edits.h"
#include "core/author/mesh_source.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/shell/context_menu.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

bool hasFaces(const Node& node) {
    return node.mesh() && !node.mesh()->fragments.empty();
}

void joinSelection(Edit& edit) {
    NodeIds solids = selectedSolids(edit.level, edit.selection);
    std::ranges::reverse(solids); // The active one is kept.
    joinSolids({edit.level, edit.notes, edit.progress}, solids);
}

void applySelection(Edit& edit) {
    const NodeIds applied =
        applyCuts({edit.level, edit.notes, edit.progress}, selectedSolids(edit.level, edit.selection));
    if (applied.empty()) {
        edit.notes.append(Tr::tr("There are no cuts or deformers to apply."));
    } else {
        edit.selection = applied;
    }
}

EditFunction forEachSolid(const std::function<void(Level&, NodeId)>& change) {
    return [change](Edit& edit) {
        for (const NodeId id : selectedSolids(edit.level, edit.selection)) {
            change(edit.level, id);
        }
    };
}

} // namespace

NodeIds selectedSolids(const Level& level, const NodeIds& selection) {
    NodeIds solids;
    QSet<NodeId> seen;
    const std::function<void(NodeId)> add = [&](NodeId id) {
        if (!hasFaces(level[id])) {
            std::ranges::for_each(*level[id].children, add);
        } else if (!seen.contains(id) && !isLocked(level, id)) {
            seen.insert(id);
            solids.push_back(id);
        }
    };
    std::ranges::for_each(selection, add);
    return solids;
}

void installCutCommands(Workspace& workspace) {
    // A group may hold anything, and is not looked into until the command runs.
    const auto whenSelected = [&workspace](const std::function<bool(const Node&)>& suits) {
        return [&workspace, suits] {
            const Document& document = workspace.document();
            return std::ranges::any_of(document.selection(), [&](NodeId id) {
                const Node& node = document.committed()[id];
                return hasFaces(node) ? suits(node) : id != rootNode && !node.children->empty();
            });
        };
    };
    const auto command = [](const char* id, const QString& text, const char* shortcut, const char* icon,
                            Requirement enabled) {
        return Command{id, text, Menu::Mesh, 6, shortcut, icon, Toolbar::None, {}, std::move(enabled)};
    };
    const auto addEdit = [&workspace](const Command& added, const EditFunction& apply) {
        workspace.actions().add(added, [&workspace, label = added.text, apply] {
            workspace.document().edit(label, apply, Document::Repeatable::Yes);
        });
    };
    const auto anySolid = whenSelected([](const Node&) { return true; });
    addEdit(command("cut.makeCutter", Tr::tr("Make Cutter"), "Ctrl+K", "kind-cutter",
                    {whenSelected([](const Node& node) { return !isCutter(&node); }),
                     Tr::tr("Select a mesh that is not a cutter yet.")}),
            forEachSolid([](Level& level, NodeId id) { makeCutter(level, id); }));
    addEdit(command("cut.makeSolid", Tr::tr("Make Solid"), "", "kind-mesh",
                    {whenSelected([](const Node& node) { return isCutter(&node); }), Tr::tr("Select a cutter first.")}),
            forEachSolid(makeSolid));
    const auto areSeveral = [&workspace, anySolid, isGroup = whenSelected([](const Node&) { return false; })] {
        return workspace.document().selection().size() > 1 ? anySolid() : isGroup();
    };
    addEdit(command("cut.join", Tr::tr("Join Solids"), "Ctrl+J", "",
                    {areSeveral, Tr::tr("Select two or more meshes, or a group, first.")}),
            joinSelection);
    workspace.actions().add(command("cut.hollow", Tr::tr("Make Hollow…"), "Ctrl+Shift+K", "",
                                    {anySolid, Tr::tr("Select a mesh or a group first.")}),
                            [&workspace] { showHollowDialog(workspace); });
    const auto hasCuts = [](const Node& node) { return isModified(node) || isDugTerrain(node); };
    addEdit(command("cut.apply", Tr::tr("Apply Cuts and Deformers"), "", "",
                    {whenSelected(hasCuts), Tr::tr("Select a mesh that is cut or deformed.")}),
            applySelection);
    addToContextMenu(workspace, {"cut.makeCutter", "cut.makeSolid", "cut.join", "cut.hollow", "cut.apply"},
                     isAboutWholeMesh);
}

} // namespace psy
