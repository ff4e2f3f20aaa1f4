#include "editor/features/components/reference_row.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/features/components/reference_tool.h"
#include "editor/shell/theme.h"
#include "editor/shell/viewport.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace psy {
namespace {

void addReferences(Level& level, NodeId owner, const ComponentField& field, const NodeIds& picked) {
    if (!level.find(owner)) {
        return;
    }
    const NodeIds before = field.targets(level, level[owner]);
    NodeIds targets = before;
    const QSet<NodeId> known(before.begin(), before.end());
    std::ranges::copy_if(picked, std::back_inserter(targets),
                         [&](NodeId id) { return id != owner && !known.contains(id); });
    if (targets != before) {
        field.setTargets(level, owner, targets);
    }
}

class ReferenceList : public QWidget {
public:
    ReferenceList(Workspace& workspace, const QString& label, const ComponentField& field)
        : m_workspace(workspace), m_field(field) {
        m_list->setObjectName(label);
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_list->setToolTip(Tr::tr("Double-click one to select it"));
        m_pick->setObjectName("pickReference");
        m_remove->setObjectName("removeReference");
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(3);
        grid->addWidget(m_list, 1, 0, 1, 2);
        grid->addWidget(m_pick, 0, 0);
        grid->addWidget(m_remove, 0, 1);

        connect(m_pick, &QPushButton::clicked, this, &ReferenceList::pick);
        connect(m_remove, &QPushButton::clicked, this, &ReferenceList::removeMarked);
        connect(m_list, &QListWidget::itemDoubleClicked, this,
                [this](QListWidgetItem* item) { m_workspace.document().select({m_targets[m_list->row(item)]}); });
    }

    void showNode(const Level& level, const Node& node) {
        constexpr int mostRowsInView = 6;
        const NodeIds targets = m_field.targets(level, node);
        if (std::exchange(m_owner, node.id) != node.id || targets != m_targets) {
            m_list->clear();
            m_list->addItems(QStringList(std::ssize(targets)));
        }
        m_targets = targets;
        for (int row = 0; row < m_list->count(); ++row) {
            m_list->item(row)->setText(level[targets[row]].name());
        }
        m_list->setVisible(!targets.empty());
        m_list->setFixedHeight(std::min(m_list->count(), mostRowsInView) * std::max(m_list->sizeHintForRow(0), 0) +
                               2 * m_list->frameWidth());
        m_pick->setEnabled(!isLocked(level, node.id));
        m_remove->setEnabled(m_pick->isEnabled() && !targets.empty());
    }

private:
    void pick() {
        Document& document = m_workspace.document();
        const auto take = [&document, owner = m_owner, field = m_field](const NodeIds& picked, Qt::KeyboardModifiers) {
            document.edit(Tr::tr("Pick Objects"), [=](Edit& edit) { addReferences(edit.level, owner, field, picked); });
        };
        ReferenceTool::start(
            document,
            {m_owner, Tr::tr("Click an object in the view or the hierarchy, or drag round several · Esc: cancel"),
             m_pick->text(), [owner = m_owner](const Level&, NodeId id) { return id == owner ? noNode : id; }, take});
        m_workspace.viewport().setFocus();
    }

    /// With none marked, the last one goes.
    void removeMarked() {
        NodeIds kept;
        for (int row = 0; row < m_list->count(); ++row) {
            if (!m_list->item(row)->isSelected()) {
                kept.push_back(m_targets[row]);
            }
        }
        kept.resize(std::min(kept.size(), m_targets.size() - 1));
        m_workspace.document().edit(Tr::tr("Remove"), [kept, owner = m_owner, field = m_field](Edit& edit) {
            if (edit.level.find(owner)) {
                field.setTargets(edit.level, owner, kept);
            }
        });
    }

    Workspace& m_workspace;
    const ComponentField m_field;
    QListWidget* m_list = new QListWidget;
    QPushButton* m_pick = new QPushButton(icon("select"), Tr::tr("Pick"));
    QPushButton* m_remove = new QPushButton(Tr::tr("Remove"));
    NodeId m_owner = noNode;
    NodeIds m_targets;
};

} // namespace

void addReferenceRow(Workspace& workspace, PropertyForm& form, const QString& label, const ComponentField& field,
                     const std::function<bool(const Node&)>& applies) {
    auto* list = new ReferenceList(workspace, label, field);
    form.addRow(label, list, [=, &workspace] {
        const Document& document = workspace.document();
        const bool isShown = document.selection().size() == 1 && applies(*document.activeNode());
        if (isShown) {
            list->showNode(document.level(), *document.activeNode());
        }
        return isShown;
    });
}

} // namespace psy
