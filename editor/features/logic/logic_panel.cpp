#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/octree/coverage.h"
#include "editor/features/logic/logic_features.h"
#include "editor/features/logic/rule_commands.h"
#include "editor/features/logic/rule_widgets.h"
#include "editor/features/logic/rules_model.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>
#include <QTreeView>

namespace psy {
namespace {

/// Each document has its own, which so keeps its search.
class LogicPanel : public QWidget {
public:
    LogicPanel(Document& document, Workspace& workspace)
        : m_document(document), m_workspace(workspace), m_model(new RulesModel(document, this)) {
        setUpList();
        m_search->setObjectName("logicSearch");
        m_search->setPlaceholderText(Tr::tr("Search"));
        m_search->setClearButtonEnabled(true);
        m_ofSelection->setObjectName("logicOfSelection");
        m_ofSelection->setToolTip(Tr::tr("Only the rules of what is selected, and those that use it"));
        m_summary->setObjectName("logicSummary");
        m_summary->setEnabled(false);
        m_summary->setMinimumWidth(1);
        m_delete->setObjectName("logicDelete");
        QPushButton* add = plusButton("logicAdd", Tr::tr("Add Rule"));
        add->setToolTip(Tr::tr("To the selected object, or to the whole level if none is selected"));
        QBoxLayout* bar = tightRow();
        bar->setContentsMargins(4, 3, 4, 0);
        bar->setSpacing(6);
        bar->addWidget(m_search, 1);
        bar->addWidget(m_ofSelection);
        bar->addWidget(m_summary, 1);
        bar->addWidget(add);
        bar->addWidget(m_delete);
        QBoxLayout* column = tightColumn(this);
        column->addLayout(bar);
        column->addWidget(m_list, 1);

        m_soon.setSingleShot(true);
        connect(&m_soon, &QTimer::timeout, this, &LogicPanel::refresh);
        connect(&document, &Document::committedChanged, this, [this] { m_soon.start(0); });
        connect(&document, &Document::selectionChanged, this, [this] {
            // Or a click on a row would change the list under the pointer.
            if (!m_isOpening) {
                followSelection();
            }
        });
        connect(m_ofSelection, &QCheckBox::toggled, this, &LogicPanel::followSelection);
        connect(m_search, &QLineEdit::textChanged, this, [this] { m_soon.start(0); });
        connect(add, &QPushButton::clicked, this, [&workspace] { addRuleToSelection(workspace); });
        connect(m_delete, &QPushButton::clicked, this, &LogicPanel::deleteMarked);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    /// In the list, Delete and Select All are about rules and not about objects.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Delete) {
            deleteMarked();
            return true;
        }
        if (event->type() == QEvent::ShortcutOverride &&
            (key->key() == Qt::Key_Delete || key->matches(QKeySequence::SelectAll))) {
            event->accept();
            return true;
        }
        return false;
    }

private:
    void setUpList() {
        m_list->setObjectName("logicList");
        m_list->setModel(m_model);
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setAllColumnsShowFocus(true);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_list->header()->setMinimumSectionSize(24);
        m_list->header()->resizeSection(RulesModel::On, 24);
        m_list->header()->resizeSection(RulesModel::Owner, 150);
        m_list->installEventFilter(this);
        connect(m_list, &QTreeView::clicked, this, &LogicPanel::openRow);
        connect(m_list, &QTreeView::activated, this, &LogicPanel::openRow);
        connect(m_list, &QTreeView::doubleClicked, this, &LogicPanel::frameRow);
        connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this] { m_delete->setEnabled(m_list->selectionModel()->hasSelection()); });
    }

    void followSelection() {
        const bool wasFiltered = m_concerning.has_value();
        m_concerning = m_ofSelection->isChecked() ? std::optional(m_document.selection()) : std::nullopt;
        if (wasFiltered || m_concerning) {
            m_soon.start(0);
        }
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        const int scrolled = m_list->verticalScrollBar()->value();
        m_model->list(m_search->text(), m_concerning);
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scrolled);
        m_delete->setEnabled(m_list->selectionModel()->hasSelection());
        const std::size_t all = m_model->ruleCount();
        m_summary->setText(std::cmp_equal(m_model->rowCount(), all)
                               ? Tr::tr("Rules: %L1").arg(all)
                               : Tr::tr("Rules: %L1 of %L2").arg(m_model->rowCount()).arg(all));
    }

    void openRow(const QModelIndex& index) {
        const auto place = m_model->handleAt(index.row()).placeIn(m_document.committed());
        if (place && index.column() != RulesModel::On && m_list->selectionModel()->selectedRows().size() == 1) {
            const QScopedValueRollback opening(m_isOpening, true);
            openRule(m_workspace, *place);
        }
    }

    void frameRow(const QModelIndex& index) {
        const Level& level = m_document.committed();
        const RuleHandle handle = m_model->handleAt(index.row());
        Components named;
        named.set(Rules{{handle.rule()}});
        NodeIds ids = named.references();
        ids.push_back(handle.place().owner);
        std::erase_if(ids, [&](NodeId id) { return id == rootNode || !level.find(id); });
        if (const Box3 bounds = worldBounds(level, ids); !bounds.isEmpty() && index.column() != RulesModel::On) {
            m_document.state<Views>().frame(grownBox(bounds, unitsPerMetre));
        }
    }

    void deleteMarked() {
        std::vector<RuleHandle> rules;
        for (const QModelIndex& index : m_list->selectionModel()->selectedRows()) {
            rules.push_back(m_model->handleAt(index.row()));
        }
        m_document.edit(Tr::tr("Delete Rules"), [rules](Edit& edit) {
            if (removeRules(edit.level, rules) > 0) {
                edit.notes.append(Tr::tr("The rules of locked objects were kept."));
            }
        });
    }

    Document& m_document;
    Workspace& m_workspace;
    RulesModel* m_model;
    QTreeView* m_list = new QTreeView;
    QLineEdit* m_search = new QLineEdit;
    QCheckBox* m_ofSelection = new QCheckBox(Tr::tr("Selection only"));
    QLabel* m_summary = new QLabel;
    QPushButton* m_delete = new QPushButton(Tr::tr("&Delete").remove('&'));
    std::optional<NodeIds> m_concerning;
    bool m_isOpening = false;
    QTimer m_soon;
};

} // namespace

void addLogicPanel(Workspace& workspace) {
    workspace.addDocumentPanel(
        {"logic", Tr::tr("Logic"), "logic.md#rules", Qt::BottomDockWidgetArea, false, "F4", "kind-logic"},
        [&workspace](Document& document) -> QWidget& { return document.state<LogicPanel>(workspace); });
}

} // namespace psy
