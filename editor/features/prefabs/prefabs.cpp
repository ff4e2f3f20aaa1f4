#include "core/author/prefabs/array_edits.h"
#include "core/author/prefabs/prefab_edits.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/document/selection_edits.h"
#include "editor/features/features.h"
#include "editor/features/prefabs/prefab_colour.h"
#include "editor/features/prefabs/prefab_features.h"
#include "editor/shell/context_menu.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QPushButton>

namespace psy {
namespace {

void selectCopies(Document& document) {
    const Level& level = document.committed();
    QSet<QString> seen;
    NodeIds all;
    for (const NodeId copy : copiesAt(level, document.selection())) {
        if (const QString& prefab = prefabOf(level[copy]).prefab; !seen.contains(prefab)) {
            seen.insert(prefab);
            std::ranges::copy(copiesOf(level, prefab), std::back_inserter(all));
        }
    }
    document.select(all);
}

void unlinkSelected(Edit& edit) {
    for (const NodeId copy : movableNodes(edit.level, copiesAt(edit.level, edit.selection))) {
        unlinkCopy(edit.level, copy);
    }
}

std::vector<OverriddenValue> selectedOverrides(const Edit& edit) {
    return overriddenValues(edit.level, movableNodes(edit.level, edit.selection));
}

void revertSelected(Edit& edit) {
    for (const OverriddenValue& value : selectedOverrides(edit)) {
        revertOverride(edit.level, value, edit.notes);
    }
    edit.notes.removeDuplicates();
}

void applySelected(Edit& edit) {
    for (const OverriddenValue& value : selectedOverrides(edit)) {
        applyOverride(edit.level, value);
    }
}

void makeSelectedPlain(Edit& edit) {
    for (const NodeId id : edit.selection) {
        if (const NodeId array = edit.level.find(id) ? arrayAt(edit.level, id) : noNode; array != noNode) {
            makeArrayPlain(edit.level, array);
            return;
        }
    }
}

/// While a part is selected, says in the view how far an edit of it goes.
void sketchReach(Sketch& sketch, const Document& document) {
    const Level& level = document.level();
    const Node* active = document.activeNode();
    const NodeId copy = active && sketch.isActiveView() ? copyAbove(level, active->id) : noNode;
    const std::size_t count = copy == noNode ? 0 : copiesOf(level, prefabOf(level[copy]).prefab).size();
    if (const Box3 box = count > 1 ? worldBounds(level, std::array{copy}) : Box3(); !box.isEmpty()) {
        const bool keeps = std::ranges::any_of(copiesAround(level, active->id),
                                               [&](NodeId each) { return prefabOf(level[each]).keepsChanges; });
        const QString text = keeps ? Tr::tr("Editing all %1 copies of %2 · Materials, lights and variables stay here")
                                   : Tr::tr("Editing all %1 copies of %2");
        sketch.label(Vec3(box.center().x(), box.max().y() + 0.1F * box.sizes().y(), box.center().z()),
                     text.arg(QString::number(count), prefabOf(level[copy]).name), prefabColour);
    }
}

void addPrefabCommands(Workspace& workspace) {
    const auto forAny = [&workspace](const std::function<bool(const Level&, NodeId)>& test) {
        return [&workspace, test] {
            const Document& document = workspace.document();
            return std::ranges::any_of(document.selection(), [&](NodeId id) { return test(document.level(), id); });
        };
    };
    const Requirement needsCopy{forAny([](const Level& level, NodeId id) { return copyAt(level, id) != noNode; }),
                                Tr::tr("Select a copy of a prefab first.")};
    const Requirement needsOverride{forAny([](const Level& level, NodeId id) {
                                        return copyAt(level, id) != noNode &&
                                               !overriddenValues(level, std::array{id}).empty();
                                    }),
                                    Tr::tr("Select a copy that overrides something first.")};
    const auto addEdit = [&workspace](const Command& command, const EditFunction& apply) {
        workspace.actions().add(command,
                                [&workspace, label = command.text, apply] { workspace.document().edit(label, apply); });
    };
    const auto command = [](const char* id, const QString& text, const Requirement& enabled) {
        return Command{id, text, Menu::Object, 3, {}, {}, Toolbar::None, Tr::tr("Prefab"), enabled};
    };
    Command make = command("prefab.make", Tr::tr("Make Prefab"), somethingIsSelected(workspace));
    make.shortcuts = "Ctrl+Alt+G";
    make.icon = "kind-prefab";
    addEdit(make, [](Edit& edit) {
        edit.selection = {makePrefab(edit.level, edit.selection)};
        edit.elements = {};
    });
    workspace.actions().add(command("prefab.selectCopies", Tr::tr("Select All Copies"), needsCopy),
                            [&workspace] { selectCopies(workspace.document()); });
    addEdit(command("prefab.unlink", Tr::tr("Unlink from Prefab"), needsCopy), unlinkSelected);
    addEdit(command("prefab.revert", Tr::tr("Revert Overrides"), needsOverride), revertSelected);
    addEdit(command("prefab.apply", Tr::tr("Apply Overrides to All Copies"), needsOverride), applySelected);
    addEdit({.id = "array.makePlain",
             .text = Tr::tr("Make Array Plain"),
             .menu = Menu::Object,
             .group = 6,
             .enabled = {forAny([](const Level& level, NodeId id) { return arrayAt(level, id) != noNode; }),
                         Tr::tr("Select an array first.")}},
            makeSelectedPlain);
    addSubmenuToContextMenu(workspace, "prefab.make", [](Workspace& window) {
        return !window.document().selection().empty() && window.document().elements().empty();
    });
}

} // namespace

NodeIds copiesAt(const Level& level, const NodeIds& ids) {
    NodeIds copies;
    QSet<NodeId> seen{noNode};
    for (const NodeId id : ids) {
        if (const NodeId copy = copyAt(level, id); !seen.contains(copy)) {
            seen.insert(copy);
            copies.push_back(copy);
        }
    }
    return copies;
}

QWidget* commandButtons(Workspace& workspace, const std::vector<std::pair<QString, QString>>& buttons) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (const auto& [text, id] : buttons) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        button->setMinimumWidth(1);
        layout->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, button,
                         [&workspace, command = id] { workspace.actions().find(command)->trigger(); });
    }
    return row;
}

void installPrefabs(Workspace& workspace) {
    installArrayDialog(workspace);
    installArrayPathTool(workspace);
    addPrefabCommands(workspace);
    installPrefabSection(workspace);
    installArraySection(workspace);
    workspace.addSketcher([&workspace](Sketch& sketch) { sketchReach(sketch, workspace.document()); });
}

} // namespace psy
