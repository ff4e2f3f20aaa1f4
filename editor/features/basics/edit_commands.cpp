#include "core/base/error.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/project/transfer.h"
#include "editor/document/selection_edits.h"
#include "editor/features/features.h"
#include "editor/shell/context_menu.h"
#include "editor/shell/node_list.h"
#include "editor/shell/workspace.h"
#include "editor/tools/element_picker.h"
#include "editor/tools/open_group.h"
#include "editor/tools/snapping.h"
#include "editor/tools/view_input.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace psy {
namespace {

constexpr QLatin1StringView nodesMimeType("application/x-psyedit-nodes");

/// Adds a command that needs a selection, and by default also acts on the nodes of selected elements.
void addForSelection(Workspace& workspace, Command command, const std::function<void()>& run) {
    if (!command.enabled) {
        command.enabled = somethingIsSelected(workspace);
    }
    workspace.actions().add(std::move(command), run);
}

/// For a command that would change more than the user sees selected, were that only elements.
Command forWholeObjects(Workspace& workspace, Command command) {
    command.enabled = objectsAreSelected(workspace);
    return command;
}

/// As `addForSelection`, for a repeatable edit under the command's own name.
void addSelectionEdit(Workspace& workspace, const Command& command, const EditFunction& apply) {
    addForSelection(workspace, command, [&workspace, label = QString(command.text).remove('&'), apply] {
        workspace.document().edit(label, apply, Document::Repeatable::Yes);
    });
}

/// `then` follows once the clipboard has them.
void copyNodes(Document& document, const NodeIds& ids, const std::function<void()>& then = {}) {
    document.read(
        Tr::tr("Copy"),
        [ids](const Level& level, const Progress&) { return packForTransfer(extractNodes(level, ids)); },
        [then](const QByteArray& bytes) {
            auto* data = new QMimeData;
            data->setData(nodesMimeType, bytes);
            QGuiApplication::clipboard()->setMimeData(data);
            if (then) {
                then();
            }
        });
}

void cut(Document& document) {
    copyNodes(document, document.selection(), [&document, ids = document.selection()] {
        document.edit(Tr::tr("Cut"), [ids](Edit& edit) {
            edit.selection = withLinked(edit.level, ids);
            edit.elements = {};
            deleteSelection(edit);
        });
    });
}

void paste(Document& document) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const auto add = [bytes = data ? data->data(nodesMimeType) : QByteArray()](Edit& edit) {
        if (bytes.isEmpty()) {
            throw Error(Tr::tr("The clipboard holds no objects."));
        }
        edit.selection = graftAtSelection(edit, unpackTransfer(bytes));
    };
    document.edit(Tr::tr("Paste"), intoOpenGroup(document, add));
}

/// With `inverts`, all but what is selected. Elements stay elements, of the same nodes.
void selectAll(Workspace& workspace, bool inverts) {
    Document& document = workspace.document();
    const auto* list = dynamic_cast<const NodeList*>(QApplication::focusWidget());
    if (!list && document.elements().empty() && elementPicker(document).selectAll(inverts)) {
        return;
    }
    if (const Elements elements = document.elements(); !elements.empty() && !list) {
        ElementsByNode chosen;
        for (const auto& [node, ids] : elements.byNode()) {
            std::ranges::set_difference(elements.kind().all(document.committed()[node]), inverts ? ids : ElementIds(),
                                        std::back_inserter(chosen[node]));
        }
        document.select(document.selection(), {elements.kind(), std::move(chosen)});
        return;
    }
    NodeIds ids;
    for (const Placed& placed : workspace.views().scene().nodes()) {
        if (placed.shown && !placed.locked && placed.node->kind() != NodeKind::Domain &&
            (!list || list->lists(placed.node->id))) {
            ids.push_back(placed.node->id);
        }
    }
    if (const auto& open = document.state<OpenGroup>(); !list) {
        ids = open.selectables(ids);
        std::erase(ids, open.id());
    }
    std::erase_if(ids, [&](NodeId id) { return inverts && document.isSelected(id); });
    document.select(ids);
}

void addHistoryCommands(Workspace& workspace) {
    ActionRegistry& actions = workspace.actions();
    QAction* undo =
        actions.add({"edit.undo",
                     Tr::tr("&Undo"),
                     Menu::Edit,
                     0,
                     "Ctrl+Z",
                     "undo",
                     Toolbar::Main,
                     {},
                     {[&] { return workspace.document().history().canUndo(); }, Tr::tr("There is nothing to undo.")}},
                    [&] { workspace.document().undo(); });
    QAction* redo =
        actions.add({"edit.redo",
                     Tr::tr("&Redo"),
                     Menu::Edit,
                     0,
                     "Ctrl+Shift+Z; Ctrl+Y",
                     "redo",
                     Toolbar::Main,
                     {},
                     {[&] { return workspace.document().history().canRedo(); }, Tr::tr("Nothing has been undone.")}},
                    [&] { workspace.document().redo(); });
    QAction* repeat =
        actions.add({.id = "edit.repeat",
                     .text = Tr::tr("Repeat Last Step"),
                     .shortcuts = "Shift+R",
                     .enabled = {[&] { return !workspace.document().repeatLabel().isEmpty(); },
                                 Tr::tr("No step that can be repeated, such as a move, has been made yet.")}},
                    [&] { workspace.document().repeat(); });
    workspace.follow(&Document::committedChanged, undo, [=, &workspace] {
        const Document& document = workspace.document();
        const History& history = document.history();
        undo->setText(history.canUndo() ? Tr::tr("&Undo %1").arg(history.current().label) : Tr::tr("&Undo"));
        redo->setText(history.canRedo() ? Tr::tr("&Redo %1").arg(history.steps()[history.position() + 1].label)
                                        : Tr::tr("&Redo"));
        repeat->setText(document.repeatLabel().isEmpty() ? Tr::tr("Repeat Last Step")
                                                         : Tr::tr("Repeat %1").arg(document.repeatLabel()));
    });
}

void addSelectCommands(Workspace& workspace) {
    ActionRegistry& actions = workspace.actions();
    actions.add({"select.all", Tr::tr("Select &All"), Menu::Edit, 3, "Ctrl+A"}, [&] { selectAll(workspace, false); });
    actions.add({"select.none", Tr::tr("Select None"), Menu::Edit, 3, "Esc; Alt+A"}, [&] {
        Document& document = workspace.document();
        if (auto& open = document.state<OpenGroup>(); open.id() != noNode && document.elements().empty()) {
            open.leave();
        } else {
            document.select(document.elements().empty() ? NodeIds() : document.selection());
        }
    });
    actions.add({"select.invert", Tr::tr("Invert Selection"), Menu::Edit, 3, "Ctrl+Shift+I"},
                [&] { selectAll(workspace, true); });
    addForSelection(workspace, {"select.parent", Tr::tr("Select Parent"), Menu::Edit, 3, "["}, [&] {
        Document& document = workspace.document();
        NodeIds parents;
        for (const NodeId id : document.selection()) {
            parents.push_back(id == rootNode ? id : document.level()[id].parent);
        }
        document.select(parents);
    });
}

void addObjectCommands(Workspace& workspace) {
    addForSelection(
        workspace, forWholeObjects(workspace, {"object.drop", Tr::tr("&Drop to Floor"), Menu::Object, 3, "End"}),
        [&] { workspace.document().edit(Tr::tr("Drop to Floor"), dropToFloor(workspace.views().toolContext())); });
    addSelectionEdit(workspace, {"object.group", Tr::tr("&Group"), Menu::Object, 3, "Ctrl+G"},
                     [](Edit& edit) { edit.selection = {groupNodes(edit.level, edit.selection)}; });
    const auto addFlag = [&](const Command& set, const Command& clear, bool Node::*flag) {
        addSelectionEdit(workspace, set, [flag](Edit& edit) {
            setNodeFlag(edit.level, std::exchange(edit.selection, {}), flag, true);
        });
        workspace.actions().add(clear, [&workspace, flag, label = QString(clear.text).remove('&')] {
            workspace.document().edit(label, [flag](Edit& edit) {
                setNodeFlag(edit.level, nodesUnder(edit.level, std::array{rootNode}), flag, false);
            });
        });
    };
    addFlag({"object.hide", Tr::tr("&Hide"), Menu::Object, 4, "H"},
            {"object.showAll", Tr::tr("Show All"), Menu::Object, 4, "Alt+H"}, &Node::hidden);
    addFlag({"object.lock", Tr::tr("&Lock"), Menu::Object, 4, "Ctrl+L"},
            {"object.unlockAll", Tr::tr("Unlock All"), Menu::Object, 4, "Ctrl+Shift+L"}, &Node::locked);
}

void showMenuAtPointer(Workspace& workspace) {
    const Pointer& pointer = *workspace.views().pointer();
    const NodeIds hit = workspace.views().picker().nodesAt(pointer.camera, pointer.pixel);
    const NodeIds under = workspace.state<OpenGroup>().selectables(hit);
    // Elements stay, since they may lie inside or behind another object.
    if (Document& document = workspace.document(); !under.empty() && !document.isSelected(under.front()) &&
                                                   !document.isSelected(hit.front()) && document.elements().empty()) {
        document.select(under);
    }
    showObjectMenu(workspace);
}

} // namespace

void installEditCommands(Workspace& workspace) {
    addHistoryCommands(workspace);
    addForSelection(workspace, forWholeObjects(workspace, {"edit.cut", Tr::tr("Cu&t"), Menu::Edit, 1, "Ctrl+X"}),
                    [&] { cut(workspace.document()); });
    addForSelection(workspace, {"edit.copy", Tr::tr("&Copy"), Menu::Edit, 1, "Ctrl+C"},
                    [&] { copyNodes(workspace.document(), workspace.document().selection()); });
    workspace.actions().add({"edit.paste", Tr::tr("&Paste"), Menu::Edit, 1, "Ctrl+V"},
                            [&] { paste(workspace.document()); });
    addSelectionEdit(
        workspace,
        forWholeObjects(workspace, {"edit.duplicate", Tr::tr("Dup&licate"), Menu::Edit, 2, "Ctrl+D; Shift+D"}),
        [](Edit& edit) { edit.selection = duplicateNodes(edit.level, edit.selection); });
    addForSelection(workspace, {"edit.delete", Tr::tr("&Delete"), Menu::Edit, 2, "Del"}, [&] {
        Document& document = workspace.document();
        document.edit(document.elements().empty() ? Tr::tr("&Delete").remove('&')
                                                  : document.elements().kind().deleteLabel(),
                      deleteSelection, Document::Repeatable::Yes);
    });
    addSelectCommands(workspace);
    addObjectCommands(workspace);

    workspace.documents().forEach(&workspace, [&workspace](Document& document) {
        QObject::connect(&document.state<ViewInput>(), &ViewInput::menuRequested, &workspace,
                         [&] { showMenuAtPointer(workspace); });
    });
}

} // namespace psy
