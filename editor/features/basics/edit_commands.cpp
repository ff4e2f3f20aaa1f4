#include "core/base/error.h"
#include "core/level/copy_edits.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "core/project/transfer.h"
#include "editor/features/features.h"
#include "editor/shell/context_menu.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"
#include "editor/tools/selection_frame.h"
#include "editor/tools/snapping.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace psy {
namespace {

constexpr QLatin1StringView nodesMimeType("application/x-psyedit-nodes");

/// Adds a command that needs a selection.
void addForSelection(Workspace& workspace, Command command, const std::function<void()>& run) {
    command.enabled = [&workspace] { return !workspace.document().selection().empty(); };
    workspace.actions().add(std::move(command), run);
}

/// The same, for one that is a repeatable edit under its own name.
void addSelectionEdit(Workspace& workspace, const Command& command, const EditFunction& apply) {
    addForSelection(workspace, command, [&workspace, label = QString(command.text).remove('&'), apply] {
        workspace.document().edit(label, apply, Document::Repeatable::Yes);
    });
}

void deleteSelection(Edit& edit) {
    const NodeIds unlocked = movableNodes(edit.level, edit.selection);
    if (unlocked.size() < edit.selection.size()) {
        edit.notes.append(Tr::tr("Locked objects were left as they are."));
    }
    removeNodes(edit.level, unlocked);
}

bool copySelection(Workspace& workspace) {
    QByteArray bytes;
    const auto pack = [&, level = workspace.document().committed(), ids = workspace.document().selection()](
                          const Progress&) { bytes = packForTransfer(extractNodes(level, ids)); };
    if (!workspace.tasks().run(Tr::tr("Copy"), pack)) {
        return false;
    }
    auto* data = new QMimeData;
    data->setData(nodesMimeType, bytes);
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

void paste(Workspace& workspace) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    workspace.document().edit(Tr::tr("Paste"), [bytes = data ? data->data(nodesMimeType) : QByteArray()](Edit& edit) {
        if (bytes.isEmpty()) {
            throw Error(Tr::tr("The clipboard holds no objects."));
        }
        edit.selection =
            graft(edit.level, edit.selection.empty() ? rootNode : edit.selection.back(), unpackTransfer(bytes));
    });
}

void addHistoryCommands(Workspace& workspace) {
    Document& document = workspace.document();
    const History& history = document.history();
    ActionRegistry& actions = workspace.actions();
    QAction* undo = actions.add({"edit.undo",
                                 Tr::tr("&Undo"),
                                 Menu::Edit,
                                 0,
                                 "Ctrl+Z",
                                 "undo",
                                 Toolbar::Main,
                                 {},
                                 [&] { return history.canUndo(); }},
                                [&] { document.undo(); });
    QAction* redo = actions.add({"edit.redo",
                                 Tr::tr("&Redo"),
                                 Menu::Edit,
                                 0,
                                 "Ctrl+Shift+Z; Ctrl+Y",
                                 "redo",
                                 Toolbar::Main,
                                 {},
                                 [&] { return history.canRedo(); }},
                                [&] { document.redo(); });
    QAction* repeat = actions.add({.id = "edit.repeat",
                                   .text = Tr::tr("Repeat Last Step"),
                                   .shortcuts = "Shift+R",
                                   .enabled = [&] { return !document.repeatLabel().isEmpty(); }},
                                  [&] { document.repeat(); });
    QObject::connect(&document, &Document::committedChanged, undo, [=, &document, &history] {
        undo->setText(history.canUndo() ? Tr::tr("&Undo %1").arg(history.current().label) : Tr::tr("&Undo"));
        redo->setText(history.canRedo() ? Tr::tr("&Redo %1").arg(history.steps()[history.position() + 1].label)
                                        : Tr::tr("&Redo"));
        repeat->setText(document.repeatLabel().isEmpty() ? Tr::tr("Repeat Last Step")
                                                         : Tr::tr("Repeat %1").arg(document.repeatLabel()));
    });
}

void addSelectCommands(Workspace& workspace) {
    Document& document = workspace.document();
    ActionRegistry& actions = workspace.actions();
    const auto selectWhere = [&workspace, &document](bool alsoSelected) {
        NodeIds ids;
        for (const Placed& placed : workspace.views().scene().nodes()) {
            if (placed.shown && !placed.locked && placed.node->kind() != NodeKind::Domain &&
                (alsoSelected || !document.isSelected(placed.node->id))) {
                ids.push_back(placed.node->id);
            }
        }
        document.select(ids);
    };
    actions.add({"select.all", Tr::tr("Select &All"), Menu::Edit, 3, "Ctrl+A"}, [=] { selectWhere(true); });
    actions.add({"select.none", Tr::tr("Select None"), Menu::Edit, 3, "Esc; Alt+A"}, [&] { document.select({}); });
    actions.add({"select.invert", Tr::tr("Invert Selection"), Menu::Edit, 3, "Ctrl+Shift+I"},
                [=] { selectWhere(false); });
    addForSelection(workspace, {"select.parent", Tr::tr("Select Parent"), Menu::Edit, 3, "["}, [&] {
        NodeIds parents;
        for (const NodeId id : document.selection()) {
            parents.push_back(id == rootNode ? id : document.level()[id].parent);
        }
        document.select(parents);
    });
}

void addObjectCommands(Workspace& workspace) {
    Document& document = workspace.document();
    addForSelection(workspace, {"object.drop", Tr::tr("&Drop to Floor"), Menu::Object, 3, "End"},
                    [&] { document.edit(Tr::tr("Drop to Floor"), dropToFloor(workspace.views().toolContext())); });
    addSelectionEdit(workspace, {"object.group", Tr::tr("&Group"), Menu::Object, 3, "Ctrl+G"},
                     [](Edit& edit) { edit.selection = {groupNodes(edit.level, edit.selection)}; });
    const auto addFlag = [&](const Command& set, const Command& clear, bool Node::*flag) {
        addSelectionEdit(workspace, set, [flag](Edit& edit) {
            setNodeFlag(edit.level, std::exchange(edit.selection, {}), flag, true);
        });
        workspace.actions().add(clear, [&document, flag, label = QString(clear.text).remove('&')] {
            document.edit(label, [flag](Edit& edit) {
                setNodeFlag(edit.level, nodesUnder(edit.level, std::array{rootNode}), flag, false);
            });
        });
    };
    addFlag({"object.hide", Tr::tr("&Hide"), Menu::Object, 4, "H"},
            {"object.showAll", Tr::tr("Show All"), Menu::Object, 4, "Alt+H"}, &Node::hidden);
    addFlag({"object.lock", Tr::tr("&Lock"), Menu::Object, 4, "Ctrl+L"},
            {"object.unlockAll", Tr::tr("Unlock All"), Menu::Object, 4, "Ctrl+Shift+L"}, &Node::locked);
}

} // namespace

void installEditCommands(Workspace& workspace) {
    addHistoryCommands(workspace);
    addForSelection(workspace, {"edit.cut", Tr::tr("Cu&t"), Menu::Edit, 1, "Ctrl+X"}, [&] {
        if (copySelection(workspace)) {
            workspace.document().edit(Tr::tr("Cut"), [](Edit& edit) {
                edit.selection = withLinked(edit.level, edit.selection);
                deleteSelection(edit);
            });
        }
    });
    addForSelection(workspace, {"edit.copy", Tr::tr("&Copy"), Menu::Edit, 1, "Ctrl+C"},
                    [&] { copySelection(workspace); });
    workspace.actions().add({"edit.paste", Tr::tr("&Paste"), Menu::Edit, 1, "Ctrl+V"}, [&] { paste(workspace); });
    addSelectionEdit(workspace, {"edit.duplicate", Tr::tr("Dup&licate"), Menu::Edit, 2, "Ctrl+D; Shift+D"},
                     [](Edit& edit) { edit.selection = duplicateNodes(edit.level, edit.selection); });
    addSelectionEdit(workspace, {"edit.delete", Tr::tr("&Delete"), Menu::Edit, 2, "Del"}, deleteSelection);
    addSelectCommands(workspace);
    addObjectCommands(workspace);

    QObject::connect(&workspace.viewport().input(), &ViewInput::menuRequested, &workspace, [&workspace] {
        const Pointer& pointer = *workspace.views().pointer();
        const NodeIds under = workspace.views().picker().nodesAt(pointer.camera, pointer.pixel);
        if (!under.empty() && !workspace.document().isSelected(under.front())) {
            workspace.document().select(under);
        }
        showObjectMenu(workspace);
    });
}

} // namespace psy
