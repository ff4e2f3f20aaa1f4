#include "core/author/cutter.h"
#include "core/base/tr.h"
#include "core/exchange/link/link.h"
#include "core/level/collision_edits.h"
#include "core/level/group_edits.h"
#include "core/level/holders.h"
#include "editor/document/selection_edits.h"
#include "editor/features/arranging/arranging.h"
#include "editor/shell/context_menu.h"
#include "editor/shell/inspector.h"
#include "editor/tools/open_group.h"

namespace psy {
namespace {

bool hasOwnPivotToMove(const Node& node) {
    return node.mesh() && isPlainGroup(node);
}

Requirement whenActive(Workspace& workspace, bool (*suits)(const Node&), const QString& reason) {
    return {[&workspace, suits] {
                const Document& document = workspace.document();
                return document.activeNode() && suits(*document.activeNode()) && document.elements().empty();
            },
            reason};
}

/// A mover or a prefab stays the group that it is.
bool mayChooseToBeGroup(const Level& level, const Node& node) {
    if (isGroup(node)) {
        return isPlainGroup(node) || !node.extent.isEmpty() || node.components.has<ImportParent>();
    }
    const auto isPart = [&](NodeId id) { return !isCollisionPart(level[id]) && !isCutter(&level[id]); };
    return node.id != rootNode && (node.mesh() || node.kind() == NodeKind::Domain) && !isHolder(level, node.id) &&
           std::ranges::any_of(*node.children, isPart);
}

void addGroupSection(Workspace& workspace) {
    workspace.inspector()
        .addSection(Tr::tr("Contents"), 12)
        .addCheck(
            Tr::tr("A click selects it all, as a group"),
            [](const Level& level, const Node& node) {
                return mayChooseToBeGroup(level, node) ? std::optional(isGroup(node)) : std::nullopt;
            },
            [](Level& level, NodeId id, bool on) {
                on ? level.edit(id).components.set(Group()) : level.edit(id).components.remove<Group>();
            });
}

} // namespace

void installGroupCommands(Workspace& workspace) {
    const auto add = [&](const char* id, const QString& text, const char* shortcut, Requirement requirement,
                         const std::function<void(Document&)>& run) {
        workspace.actions().add({id, text, Menu::Object, 3, shortcut, {}, Toolbar::None, {}, std::move(requirement)},
                                [&workspace, run] { run(workspace.document()); });
    };
    const Requirement onGroup = whenActive(workspace, isGroup, Tr::tr("Select a group first."));
    add("group.ungroup", Tr::tr("Ungroup"), "Ctrl+U", onGroup, [](Document& document) {
        document.edit(Tr::tr("Ungroup"), [](Edit& edit) {
            if (const NodeIds unlocked = movableNodes(edit.level, edit.selection); unlocked.empty()) {
                edit.notes = {Tr::tr("Locked objects were left as they are.")};
            } else {
                edit.selection = ungroupNodes(edit.level, unlocked);
            }
        });
    });
    add("group.enter", Tr::tr("Go Inside the Group"), "]", onGroup,
        [](Document& document) { document.state<OpenGroup>().enter(document.selection().back()); });
    add("group.leave", Tr::tr("Leave the Group"), "",
        {[&workspace] { return workspace.state<OpenGroup>().id() != noNode; },
         Tr::tr("You are not inside a group. Double-click one to go inside.")},
        [](Document& document) { document.state<OpenGroup>().leave(); });
    add("group.centrePivot", Tr::tr("Put the Pivot under the Group"), "",
        whenActive(workspace, hasOwnPivotToMove,
                   Tr::tr("Select a group of meshes first. Movers and prefabs keep their pivots.")),
        [](Document& document) {
            document.edit(Tr::tr("Put the Pivot under the Group"), [](Edit& edit) {
                for (const NodeId id : movableNodes(edit.level, edit.selection)) {
                    if (hasOwnPivotToMove(edit.level[id])) {
                        centrePivot(edit.level, id);
                    }
                }
            });
        });
    addToContextMenu(workspace, {"group.enter", "group.leave", "group.ungroup", "group.centrePivot"},
                     [](Workspace& own) { return own.document().elements().empty(); });
    addGroupSection(workspace);
}

} // namespace psy
