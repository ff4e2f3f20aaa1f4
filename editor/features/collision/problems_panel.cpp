#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/octree/coverage.h"
#include "editor/features/collision/controls.h"
#include "editor/features/collision/live_check.h"
#include "editor/features/collision/workbench.h"
#include "editor/shell/theme.h"

#include <QAbstractTableModel>
#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStatusBar>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeView>

namespace psy {
namespace {

enum ProblemColumn { MessageColumn, NodeColumn, FixColumn, ProblemColumnCount };

class ProblemsModel : public QAbstractTableModel {
public:
    ProblemsModel(const LiveCheck& check, QObject* parent) : QAbstractTableModel(parent), m_check(check) {
        connect(&check, &LiveCheck::aboutToChange, this, &ProblemsModel::beginResetModel);
        connect(&check, &LiveCheck::changed, this, &ProblemsModel::endResetModel);
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_check.problems().size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return ProblemColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override {
        const Problem& problem = m_check.problems()[index.row()];
        if (role == Qt::DisplayRole) {
            return std::array{problem.message, m_check.level()[problem.node].name(), problem.fix}[index.column()];
        }
        if (role == Qt::DecorationRole && index.column() == MessageColumn) {
            return problem.severity() == Severity::Error ? m_errorIcon : m_warningIcon;
        }
        return role == Qt::ToolTipRole ? plainToolTip(problemLine(m_check.level(), problem)) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole ? std::array{Tr::tr("Problem"), Tr::tr("Object"), Tr::tr("Fix")}[section]
                                       : QVariant();
    }

private:
    const LiveCheck& m_check;
    QIcon m_errorIcon = icon("problem-error"), m_warningIcon = icon("problem-warning");
};

/// Draws a cell's text as a button, since thousands of real ones would be slow.
class ButtonDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        QStyleOptionButton button;
        button.text = index.data().toString();
        button.rect = option.rect.adjusted(2, 1, -2, -1);
        button.palette = option.palette;
        button.state = QStyle::State_Enabled | QStyle::State_Raised | (option.state & QStyle::State_MouseOver);
        if (!button.text.isEmpty()) {
            QApplication::style()->drawControl(QStyle::CE_PushButton, &button, painter);
        }
    }
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {option.fontMetrics.horizontalAdvance(index.data().toString()) + 28, option.fontMetrics.height() + 10};
    }
};

QString problemsSummary(const LiveCheck& check) {
    const std::size_t errors = countOf(check.problems(), Severity::Error);
    if (check.problems().empty()) {
        return check.isChecking() ? Tr::tr("Checking…") : Tr::tr("No problems");
    }
    return Tr::tr("Errors: %L1 · warnings: %L2").arg(errors).arg(check.problems().size() - errors);
}

class ProblemsPanel : public QWidget {
public:
    ProblemsPanel(Document& document, Workspace& workspace)
        : m_document(document), m_state(document.state<CollisionState>()), m_check(document.state<LiveCheck>()) {
        m_list->setObjectName("problemsList");
        m_list->setModel(new ProblemsModel(m_check, this));
        m_list->setItemDelegateForColumn(FixColumn, new ButtonDelegate(this));
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setContextMenuPolicy(Qt::CustomContextMenu);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(FixColumn, QHeaderView::ResizeToContents);
        m_list->header()->setResizeContentsPrecision(50);
        m_list->header()->resizeSection(NodeColumn, 130);
        connect(m_list, &QTreeView::clicked, this, [this](const QModelIndex& index) {
            const Problem problem = m_check.problems()[index.row()];
            index.column() == FixColumn && !problem.fix.isEmpty() ? fix({problem}) : visit(problem);
        });
        connect(m_list, &QTreeView::activated, this,
                [this](const QModelIndex& index) { visit(m_check.problems()[index.row()]); });
        connect(m_list, &QTreeView::customContextMenuRequested, this, &ProblemsPanel::showMenu);

        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(8, 3, 4, 3);
        m_summary->setObjectName("problemsSummary");
        bar->addWidget(m_summary, 1);
        QAbstractButton* fixErrors = commandButton(workspace, "problems.fixErrors");
        bar->addWidget(fixErrors);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addLayout(bar);
        column->addWidget(m_list, 1);
        const auto summarise = [this] { m_summary->setText(problemsSummary(m_check)); };
        connect(&m_check, &LiveCheck::changed, this, summarise);
        summarise();
    }

private:
    void fix(const std::vector<Problem>& problems) {
        m_state.pickPolygons({});
        m_check.fix(Tr::tr("Fix: %1").arg(problems.front().fix), problems);
    }

    /// Selects the object, flies to the place, and turns on the overlays that show the fault.
    void visit(const Problem& problem) {
        const Node* node = m_document.committed().find(problem.node);
        const bool isCurrent = node && node->collision() == m_check.level()[problem.node].collision();
        m_document.select(problem.node == rootNode ? NodeIds() : NodeIds{problem.node});
        using enum ProblemKind;
        const bool isOutside = problem.kind == OutsideCube || problem.kind == OutsideBounds;
        // The checks read the stored trees, whose faults a game build may mend.
        if (isOutside || problem.kind == MissingFromCells || problem.kind == SingleCell || problem.kind == CubeLength) {
            m_state.trees().setAsBuilt(false);
        }
        // What is outside is red already.
        m_state.pickPolygons(isCurrent && !isOutside ? ElementsByNode{{problem.node, *problem.polygons}}
                                                     : ElementsByNode());
        m_state.changeDisplay([&](CollisionDisplay& display) {
            display.cube |= isOutside || problem.kind == CubeLength;
            display.octree |= problem.kind == MissingFromCells || problem.kind == SingleCell;
            display.collision |= isOutside || problem.kind == InsideOut || problem.kind == StartWithoutFloor;
            display.colouring = problem.kind == InsideOut ? CollisionDisplay::Colouring::Facing : display.colouring;
        });
        auto& views = m_document.state<Views>();
        views.frame(problem.place.isEmpty() ? views.scene().playableBounds() : grownBox(problem.place, raz::height));
    }

    void showMenu(const QPoint& position) {
        const QModelIndex index = m_list->indexAt(position);
        if (!index.isValid() || m_check.problems()[index.row()].fix.isEmpty()) {
            return;
        }
        const Problem problem = m_check.problems()[index.row()];
        std::vector<Problem> alike = m_check.problems();
        std::erase_if(alike, [&](const Problem& other) { return other.kind != problem.kind || other.fix.isEmpty(); });
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(problem.fix, [this, problem] { fix({problem}); });
        menu->addAction(Tr::tr("Fix All of This Kind (%L1)").arg(alike.size()), [this, alike] { fix(alike); });
        connect(&m_check, &LiveCheck::aboutToChange, menu, &QMenu::close);
        menu->popup(m_list->viewport()->mapToGlobal(position));
    }

    Document& m_document;
    CollisionState& m_state;
    LiveCheck& m_check;
    QLabel* m_summary = new QLabel;
    QTreeView* m_list = new QTreeView;
};

bool isFixableError(const Problem& problem) {
    return problem.severity() == Severity::Error && !problem.fix.isEmpty();
}

} // namespace

void addProblemsPanel(Workspace& workspace) {
    workspace.documents().forEach(&workspace, [&workspace](Document& document) {
        auto& check = document.state<LiveCheck>();
        check.setGame(workspace.game());
        QObject::connect(&workspace, &Workspace::gameChanged, &check, [&] { check.setGame(workspace.game()); });
    });
    const auto anyFixable = [&workspace] {
        return std::ranges::any_of(workspace.state<LiveCheck>().problems(), isFixableError);
    };
    workspace.actions().add(
        {.id = "problems.fixErrors",
         .text = Tr::tr("Fix All Errors"),
         .menu = Menu::Collision,
         .group = 4,
         .enabled = {anyFixable, Tr::tr("The level has no error that can be fixed automatically.")}},
        [&workspace] {
            auto& check = workspace.state<LiveCheck>();
            std::vector<Problem> errors;
            std::ranges::copy_if(check.problems(), std::back_inserter(errors), isFixableError);
            check.fix(Tr::tr("Fix All Errors"), std::move(errors));
        });
    workspace.addDocumentPanel(
        {"problems", Tr::tr("Problems"), "collision.md#problems", Qt::BottomDockWidgetArea, false, "F7"},
        [&workspace](Document& document) -> QWidget& { return document.state<ProblemsPanel>(workspace); });

    auto* badge = new QToolButton;
    badge->setObjectName("problemsBadge");
    badge->setAutoRaise(true);
    // Or the status bar, and with it the view, would change size as the icon comes and goes.
    badge->setFixedHeight(badge->fontMetrics().height() + 4);
    badge->setFocusPolicy(Qt::NoFocus);
    badge->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    badge->setToolTip(Tr::tr("Show the Problems panel"));
    workspace.statusBar()->addPermanentWidget(badge);
    QObject::connect(badge, &QToolButton::clicked, workspace.actions().find("panel.problems"), &QAction::trigger);
    workspace.follow(&LiveCheck::changed, badge, [&workspace, badge] {
        const auto& check = workspace.state<LiveCheck>();
        const bool hasErrors = countOf(check.problems(), Severity::Error) > 0;
        const QIcon clean = check.isChecking() ? QIcon() : icon("problem-none");
        badge->setText(problemsSummary(check));
        badge->setIcon(check.problems().empty() ? clean : icon(hasErrors ? "problem-error" : "problem-warning"));
        workspace.refreshActions();
    });
}

} // namespace psy
