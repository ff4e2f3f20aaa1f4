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

class ProblemsPanel : public QWidget {
public:
    ProblemsPanel(Workspace& workspace, CollisionState& state, LiveCheck& check)
        : m_workspace(workspace), m_state(state), m_check(check) {
        m_list->setObjectName("problemsList");
        m_list->setModel(new ProblemsModel(check, this));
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
    }

    void setSummary(const QString& text) { m_summary->setText(text); }

private:
    void fix(const std::vector<Problem>& problems) {
        m_state.pickPolygons({});
        m_check.fix(Tr::tr("Fix: %1").arg(problems.front().fix), problems);
    }

    /// Selects the object, flies to the place, and turns on the overlays that show the fault.
    void visit(const Problem& problem) {
        Document& document = m_workspace.document();
        const Node* node = document.committed().find(problem.node);
        const bool isCurrent = node && node->collision() == m_check.level()[problem.node].collision();
        document.select(problem.node == rootNode ? NodeIds() : NodeIds{problem.node});
        using enum ProblemKind;
        const bool isOutside = problem.kind == OutsideCube || problem.kind == OutsideBounds;
        // What is outside is red already.
        m_state.pickPolygons(isCurrent && !isOutside ? PolygonsByMesh{{problem.node, *problem.polygons}}
                                                     : PolygonsByMesh());
        m_state.changeDisplay([&](CollisionDisplay& display) {
            display.cube |= isOutside || problem.kind == CubeLength;
            display.octree |= problem.kind == MissingFromCells || problem.kind == SingleCell;
            display.collision |= isOutside || problem.kind == InsideOut || problem.kind == StartWithoutFloor;
            display.colouring = problem.kind == InsideOut ? CollisionDisplay::Colouring::Facing : display.colouring;
        });
        Views& views = m_workspace.views();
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
        QMenu menu;
        const QAction* one = menu.addAction(problem.fix);
        menu.addAction(Tr::tr("Fix All of This Kind (%L1)").arg(alike.size()));
        if (const QAction* chosen = menu.exec(m_list->viewport()->mapToGlobal(position))) {
            fix(chosen == one ? std::vector{problem} : alike);
        }
    }

    Workspace& m_workspace;
    CollisionState& m_state;
    LiveCheck& m_check;
    QLabel* m_summary = new QLabel;
    QTreeView* m_list = new QTreeView;
};

bool isFixableError(const Problem& problem) {
    return problem.severity() == Severity::Error && !problem.fix.isEmpty();
}

} // namespace

void addProblemsPanel(Workspace& workspace, CollisionState& state) {
    auto* check = new LiveCheck(workspace.document(), &workspace);
    const auto anyFixable = [check] {
        return std::any_of(check->problems().begin(), check->problems().end(), isFixableError);
    };
    workspace.actions().add({.id = "problems.fixErrors",
                             .text = Tr::tr("Fix All Errors"),
                             .menu = Menu::Collision,
                             .group = 4,
                             .enabled = anyFixable},
                            [check] {
                                std::vector<Problem> errors;
                                std::copy_if(check->problems().begin(), check->problems().end(),
                                             std::back_inserter(errors), isFixableError);
                                check->fix(Tr::tr("Fix All Errors"), std::move(errors));
                            });
    auto* panel = new ProblemsPanel(workspace, state, *check);
    workspace.addPanel({"problems", Tr::tr("Problems"), "collision.md#problems", Qt::BottomDockWidgetArea, false, "F7"},
                       panel);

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
    QObject::connect(check, &LiveCheck::changed, panel, [&workspace, check, panel, badge] {
        const std::size_t errors = countOf(check->problems(), Severity::Error);
        const std::size_t warnings = check->problems().size() - errors;
        const QString clean = check->isChecking() ? Tr::tr("Checking…") : Tr::tr("No problems");
        const QString summary =
            errors + warnings == 0 ? clean : Tr::tr("Errors: %L1 · warnings: %L2").arg(errors).arg(warnings);
        panel->setSummary(summary);
        badge->setText(summary);
        badge->setIcon(errors + warnings == 0 && check->isChecking()
                           ? QIcon()
                           : icon(errors > 0 ? "problem-error" : (warnings > 0 ? "problem-warning" : "problem-none")));
        workspace.refreshActions();
    });
}

} // namespace psy
