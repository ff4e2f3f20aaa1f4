#include "core/author/class_caveats.h"
#include "core/author/entity_edits.h"
#include "core/base/tr.h"
#include "editor/document/selection_edits.h"
#include "editor/features/author/author_features.h"
#include "editor/features/author/variable_rows.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QLabel>
#include <QPushButton>

namespace psy {
namespace {

/// `text` gives what to say of the active node, if anything.
QLabel* addRemark(Workspace& workspace, PropertyForm& form, const char* name,
                  const std::function<QString(const Level&, const Node&)>& text) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    form.addRow({}, label, [&workspace, label, text] {
        const Node* active = workspace.document().activeNode();
        label->setText(active ? text(workspace.document().level(), *active) : QString());
        return !label->text().isEmpty();
    });
    return label;
}

QString caveatText(const Level& level, const Node& node, bool cannotWork) {
    const Caveat caveat = caveatOf(level, node.id);
    return caveat.cannotWork() == cannotWork ? (caveat.reason + ' ' + caveat.advice).trimmed() : QString();
}

NodeIds lackingBoxes(const Level& level, NodeIds ids) {
    std::erase_if(ids, [&](NodeId id) { return !needsBox(level[id]); });
    if (!ids.empty()) {
        const BoxPairs pairs(level);
        std::erase_if(ids, [&](NodeId id) { return pairs.boxOf(level[id]) != noNode; });
    }
    return ids;
}

void addMissingBoxRows(Workspace& workspace, PropertyForm& form) {
    addRemark(workspace, form, "boxWarning", [](const Level& level, const Node& node) {
        return lackingBoxes(level, {node.id}).empty()
                   ? QString()
                   : Tr::tr("It does nothing without a trigger named '%1'.").arg(boxNameFor(node.name()));
    })->setProperty("warning", true);
    auto* add = new QPushButton(icon("draw-trigger"), Tr::tr("Add Its Box"));
    add->setObjectName("addBox");
    QObject::connect(add, &QPushButton::clicked, add, [&workspace] {
        workspace.document().edit(Tr::tr("Add Its Box"), [](Edit& edit) {
            for (const NodeId id : lackingBoxes(edit.level, movableNodes(edit.level, edit.selection))) {
                addBoxFor(edit.level, id);
            }
        });
    });
    form.addRow({}, add, [&workspace] {
        return !lackingBoxes(workspace.document().level(), workspace.document().selection()).empty();
    });
}

/// A button that goes from an entity to its box, and back.
void addPartnerRow(Workspace& workspace, PropertyForm& form) {
    const auto partner = [&workspace] {
        const Document& document = workspace.document();
        const Node* active = document.activeNode();
        const bool mayBePaired = document.selection().size() == 1 && active->kind() != NodeKind::Domain;
        const NodeIds partners = mayBePaired ? partnersOf(document.level(), document.selection()) : NodeIds();
        return partners.empty() ? nullptr : document.level().find(partners.front());
    };
    auto* button = new QPushButton;
    button->setObjectName("selectPartner");
    button->setToolTip(Tr::tr("The box moves with its entity, and can be moved and resized alone. They are renamed, "
                              "copied and deleted together."));
    QObject::connect(button, &QPushButton::clicked, button, [&workspace, partner] {
        if (const Node* other = partner()) {
            workspace.document().select({other->id});
        }
    });
    form.addRow({}, button, [button, partner] {
        const Node* other = partner();
        const bool isBox = other && other->kind() == NodeKind::Trigger;
        button->setText(isBox ? Tr::tr("Select Its Box") : Tr::tr("Select Its Entity"));
        button->setIcon(icon(isBox ? "kind-trigger" : "kind-entity"));
        return other != nullptr;
    });
}

} // namespace

void installEntitySection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Entity"), 15);
    addRemark(workspace, form, "classLabel",
              [](const Level&, const Node& node) { return classOf(node) ? classOf(node)->label() : QString(); });
    addRemark(workspace, form, "classWarning", [](const Level& level, const Node& node) {
        return caveatText(level, node, true);
    })->setProperty("warning", true);
    addMissingBoxRows(workspace, form);
    addPartnerRow(workspace, form);
    addVariableRows(workspace, form);
    addRemark(workspace, form, "classNote", [](const Level& level, const Node& node) {
        return caveatText(level, node, false);
    })->setForegroundRole(QPalette::PlaceholderText);
}

} // namespace psy
