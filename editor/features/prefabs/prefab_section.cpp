#include "core/author/prefabs/array_edits.h"
#include "core/author/prefabs/prefab_edits.h"
#include "core/base/tr.h"
#include "editor/features/prefabs/prefab_colour.h"
#include "editor/features/prefabs/prefab_features.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QComboBox>
#include <QLabel>

namespace psy {
namespace {

/// The nearest copy at or above the active node, or noNode.
NodeId shownCopy(Workspace& workspace) {
    const Node* active = workspace.document().activeNode();
    return active ? copyAt(workspace.document().level(), active->id) : noNode;
}

QString prefabSummary(const Level& level, NodeId id, NodeId copy) {
    const PrefabCopy& prefab = prefabOf(level[copy]);
    const std::size_t count = copiesOf(level, prefab.prefab).size();
    if (count == 1) {
        return (id == copy ? Tr::tr("The only copy of '%1'. Duplicate it to get more, which change together.")
                           : Tr::tr("A part of the only copy of '%1'."))
            .arg(prefab.name);
    }
    if (const NodeId parent = level[id].parent;
        arrayOf(&level[parent]) && std::ranges::count(itemsOf(level, parent), id) > 0) {
        return Tr::
            tr("An item of an array, and one of %1 copies of '%2'. Moving or changing it does the same to the others.")
                .arg(QString::number(count), prefab.name);
    }
    return (id == copy
                ? Tr::tr("One of %1 copies of '%2'. Its name and place are its own, and what is in it is shared.")
                : Tr::tr("A part of '%2'. Moving, reshaping or deleting it changes all %1 copies."))
        .arg(QString::number(count), prefab.name);
}

void addReachRow(Workspace& workspace, PropertyForm& form) {
    auto* box = new QComboBox;
    box->setObjectName("prefabReach");
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form.addRow({}, plainLabel(Tr::tr("A new material, light or variable goes to:")),
                [&workspace] { return shownCopy(workspace) != noNode; });
    form.addRow({}, box, [&workspace, box] {
        const Level& level = workspace.document().level();
        const NodeIds around = copiesAround(level, shownCopy(workspace));
        QStringList choices{Tr::tr("All copies")};
        int chosen = 0;
        for (std::size_t at = 0; at < around.size(); ++at) {
            const PrefabCopy& copy = prefabOf(level[around[at]]);
            choices.append(at + 1 < around.size()
                               ? Tr::tr("This '%1', in every '%2'").arg(copy.name, prefabOf(level[around[at + 1]]).name)
                           : at == 0 ? Tr::tr("This copy only")
                                     : Tr::tr("This '%1' only").arg(copy.name));
            chosen = copy.keepsChanges ? static_cast<int>(at) + 1 : chosen;
        }
        if (box->property("choices") != choices) {
            box->setProperty("choices", choices);
            box->clear();
            box->addItems(choices);
        }
        box->setCurrentIndex(chosen);
        return !around.empty();
    });
    QObject::connect(box, &QComboBox::activated, box, [&workspace](int choice) {
        workspace.document().edit(Tr::tr("Choose Where Changes Go"), [choice](Edit& edit) {
            for (const NodeId copy : copiesAt(edit.level, edit.selection)) {
                const NodeIds around = copiesAround(edit.level, copy);
                const auto outwards = std::min(static_cast<std::size_t>(choice), around.size());
                keepChangesIn(edit.level, copy, outwards == 0 ? noNode : around[outwards - 1]);
            }
        });
    });
}

/// Each link is a verb, a node's id and a variable, with spaces between them.
QString overrideTable(const Level& level, const std::vector<OverriddenValue>& values) {
    constexpr std::size_t mostListed = 8;
    QString rows;
    for (const auto& [id, variable] : std::span(values).first(std::min(values.size(), mostListed))) {
        const QString name = level[id].name();
        const QString what = !variable.isEmpty() ? Tr::tr("%1 of %2").arg(variable, name)
                             : level[id].mesh()  ? Tr::tr("Material of %1").arg(name)
                                                 : Tr::tr("Light of %1").arg(name);
        const QString target = QString::number(id) + ' ' + variable.toUtf8().toHex();
        rows += QString("<br><b>%1</b><br>&nbsp;&nbsp;<a href='revert %2'>%3</a> · <a href='apply %2'>%4</a>")
                    .arg(what.toHtmlEscaped(), target, Tr::tr("Revert"), Tr::tr("Apply to all copies"));
    }
    return Tr::tr("Overridden here (%1):").arg(values.size()) + rows + (values.size() > mostListed ? "<br>…" : "");
}

void followOverrideLink(Document& document, const QString& link) {
    const QStringList words = link.split(' ');
    const OverriddenValue value{words.value(1).toUInt(),
                                QString::fromUtf8(QByteArray::fromHex(words.value(2).toLatin1()))};
    const bool reverts = words.front() == "revert";
    document.editSoon(reverts ? Tr::tr("Revert Overrides") : Tr::tr("Apply Overrides to All Copies"), [=](Edit& edit) {
        if (edit.level.find(value.node)) {
            reverts ? revertOverride(edit.level, value, edit.notes) : applyOverride(edit.level, value);
        }
    });
}

void addOverrideRows(Workspace& workspace, PropertyForm& form) {
    QLabel* list = plainLabel();
    list->setObjectName("prefabOverrides");
    list->setTextFormat(Qt::RichText);
    list->setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    QObject::connect(list, &QLabel::linkActivated, list,
                     [&workspace](const QString& link) { followOverrideLink(workspace.document(), link); });
    const auto count = std::make_shared<std::size_t>();
    form.addRow({}, list, [&workspace, list, count] {
        const Document& document = workspace.document();
        const auto values =
            overriddenValues(document.level(), shownCopy(workspace) == noNode ? NodeIds() : document.selection());
        *count = values.size();
        list->setText(values.empty() ? QString() : overrideTable(document.level(), values));
        return !values.empty();
    });
    form.addRow(
        {}, commandButtons(workspace, {{Tr::tr("Revert All"), "prefab.revert"}, {Tr::tr("Apply All"), "prefab.apply"}}),
        [count] { return *count > 1; });
}

} // namespace

void installPrefabSection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Prefab"), 5);
    QLabel* summary = plainLabel();
    summary->setObjectName("prefabSummary");
    summary->setStyleSheet("color: " + prefabColour.name());
    form.addRow({}, summary, [&workspace, summary] {
        const NodeId copy = shownCopy(workspace);
        if (copy != noNode) {
            summary->setText(prefabSummary(workspace.document().level(), workspace.document().activeNode()->id, copy));
        }
        return copy != noNode;
    });
    form.addText(
        Tr::tr("Prefab"),
        [](const Level&, const Node& node) {
            return isPrefabCopy(&node) ? std::optional(prefabOf(node).name) : std::nullopt;
        },
        [](Level& level, NodeId id, const QString& name) { renamePrefab(level, id, name); });
    addReachRow(workspace, form);
    addOverrideRows(workspace, form);
    form.addRow({},
                commandButtons(workspace, {{Tr::tr("Select Copies"), "prefab.selectCopies"},
                                           {Tr::tr("Unlink"), "prefab.unlink"},
                                           {Tr::tr("To Library…"), "library.save"}}),
                [&workspace] {
                    const NodeId copy = shownCopy(workspace);
                    return copy != noNode && copy == workspace.document().activeNode()->id;
                });
}

} // namespace psy
