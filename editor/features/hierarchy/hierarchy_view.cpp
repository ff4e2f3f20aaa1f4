#include "editor/features/hierarchy/hierarchy_view.h"

#include "core/base/error.h"
#include "core/level/group_edits.h"
#include "core/level/queries.h"
#include "core/level/structure_edits.h"
#include "editor/shell/theme.h"
#include "editor/tools/open_group.h"

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace psy {

HierarchyView::HierarchyView(Workspace& workspace)
    : m_workspace(workspace), m_model(new HierarchyModel(workspace.documents(), this)) {
    setModel(m_model);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setIndentation(14);
    setFrameShape(NoFrame);
    setAutoScroll(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(22);
    header()->setDefaultSectionSize(22);
    header()->setSectionResizeMode(HierarchyModel::Name, QHeaderView::Stretch);

    const auto remember = [this](const QModelIndex& index) {
        if (!m_restoring && !m_model->isSearching()) {
            isExpanded(index) ? void(browsing().open.insert(HierarchyModel::idOf(index)))
                              : void(browsing().open.remove(HierarchyModel::idOf(index)));
        }
    };
    connect(this, &QTreeView::expanded, this, remember);
    connect(this, &QTreeView::collapsed, this, remember);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (!m_restoring) {
            browsing().scroll = value;
        }
    });
    connect(m_model, &HierarchyModel::modelAboutToBeReset, this, [this] { m_restoring = true; });
    connect(m_model, &HierarchyModel::modelReset, this, &HierarchyView::restoreBranches);
    connect(m_model, &HierarchyModel::restyled, viewport(), [this] { viewport()->update(); });
    workspace.documents().forEach(this, [this](Document& each) {
        connect(&each, &Document::selectionChanged, this, [this, &each] { each.isCurrent() ? reveal() : void(); });
    });
    workspace.follow(&OpenGroup::changed, this, [this] { viewport()->update(); });
    m_scrollTimer.setInterval(30);
    connect(&m_scrollTimer, &QTimer::timeout, this, [this] {
        constexpr int edgePixels = 24;
        const int past = std::min(m_dragPosition.y() - edgePixels, 0) +
                         std::max(m_dragPosition.y() - viewport()->height() + edgePixels, 0);
        if (past != 0) {
            verticalScrollBar()->setValue(verticalScrollBar()->value() + (past < 0 ? -1 : 1) + past / 12);
            aimDrop(m_dragPosition);
        }
    });
    restoreBranches();
}

void HierarchyView::restoreBranches() {
    scheduleDelayedItemsLayout(); // So that each branch is only noted, and the rows are laid out once.
    if (m_model->isSearching()) {
        expandAll();
    } else {
        for (const NodeId id : std::as_const(browsing().open)) {
            expand(m_model->indexOf(id));
        }
        executeDelayedItemsLayout();
    }
    verticalScrollBar()->setValue(browsing().scroll);
    m_restoring = false;
}

void HierarchyView::reveal() {
    viewport()->update();
    const QModelIndex active = document().activeNode() ? m_model->indexOf(document().activeNode()->id) : QModelIndex();
    if (active.isValid() && !m_press) {
        selectionModel()->setCurrentIndex(active, QItemSelectionModel::NoUpdate);
        scrollTo(active);
    }
}

void HierarchyView::renameActive() {
    if (const Node* active = document().activeNode()) {
        scrollTo(m_model->indexOf(active->id));
        edit(m_model->indexOf(active->id));
    }
}

void HierarchyView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (const NodeId id = HierarchyModel::idOf(index); document().isSelected(id)) {
        painter->fillRect(option.rect,
                          palette().highlight().color().darker(id == document().selection().back() ? 100 : 145));
    } else if (const NodeId open = document().state<OpenGroup>().id();
               open != noNode && document().level().find(id) && isWithin(document().level(), id, open)) {
        painter->fillRect(option.rect, withAlpha(palette().highlight().color(), 45));
    }
    QTreeView::drawRow(painter, option, index);
}

void HierarchyView::selectUpTo(NodeId id, Qt::KeyboardModifiers modifiers) {
    if (!modifiers.testFlag(Qt::ShiftModifier) || !m_model->indexOf(browsing().rangeStart).isValid()) {
        browsing().rangeStart = id;
        document().select(combineSelection(document().selection(), {id}, modifiers));
        return;
    }
    NodeIds rows;
    const std::function<void(NodeId)> addRows = [&](NodeId parent) {
        for (const NodeId child : m_model->listedUnder(parent)) {
            rows.push_back(child);
            if (!m_model->listedUnder(child).empty() && isExpanded(m_model->indexOf(child))) {
                addRows(child);
            }
        }
    };
    addRows(noNode);
    const auto end = std::find(rows.begin(), rows.end(), id);
    const auto start = std::find(rows.begin(), rows.end(), browsing().rangeStart);
    NodeIds range = start == rows.end() || end == rows.end() ? NodeIds{id}
                                                             : NodeIds(std::min(start, end), std::max(start, end) + 1);
    // A row that only leads to what was found would bring along all that the search has left out.
    std::erase_if(range, [&](NodeId row) { return !lists(row); });
    if (end < start) {
        std::reverse(range.begin(), range.end());
    }
    document().select(range);
}

void HierarchyView::toggle(const QModelIndex& index) {
    const NodeId id = HierarchyModel::idOf(index);
    const bool hides = index.column() == HierarchyModel::Shown;
    const auto flag = hides ? &Node::hidden : &Node::locked;
    const bool on = !(document().committed()[id].*flag);
    const NodeIds ids = document().isSelected(id) ? document().selection() : NodeIds{id};
    document().edit(hides ? Tr::tr("Show or hide") : Tr::tr("Lock or unlock"), [=](Edit& edit) {
        NodeIds left = ids;
        std::erase_if(left, [&](NodeId each) { return !edit.level.find(each); });
        setNodeFlag(edit.level, left, flag, on);
    });
}

void HierarchyView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const NodeId id = HierarchyModel::idOf(index);
    if (!index.isValid()) {
        document().select({});
    } else if (index.column() != HierarchyModel::Name) {
        toggle(index);
    } else if (event->pos().x() < visualRect(index).left()) {
        QTreeView::mousePressEvent(event);
    } else {
        m_press = event->button() == Qt::LeftButton ? std::optional(event->pos()) : std::nullopt;
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        // A press on what is selected may start a drag of all of it, so it narrows the selection only on release.
        if (!document().isSelected(id) || event->modifiers() != Qt::NoModifier) {
            selectUpTo(id, event->modifiers());
        }
        // A tool that is picking a target has put the selection back.
        m_press = document().isSelected(id) ? m_press : std::nullopt;
    }
}

void HierarchyView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (index.isValid() && index.column() == HierarchyModel::Name && event->pos().x() >= visualRect(index).left()) {
        m_workspace.actions().find("view.frameSelection")->trigger();
    } else {
        mousePressEvent(event);
    }
}

void HierarchyView::aimDrop(QPoint position) {
    m_dragPosition = position;
    const Level& level = document().committed();
    const QModelIndex index = indexAt({1, std::clamp(position.y(), 0, viewport()->height() - 1)});
    const NodeId over = index.isValid() ? HierarchyModel::idOf(index) : rootNode;
    QRect row = visualRect(m_model->indexOf(over));
    row.setRight(viewport()->width() - 2);
    Drop drop{over, noNode, row};
    const int rim = row.height() / 4;
    const bool above = position.y() < row.top() + rim;
    if (over != rootNode && (above || (position.y() > row.bottom() - rim && !isExpanded(index)))) {
        const NodeIds& siblings = *level[level[over].parent].children;
        const auto next = std::find_if(std::find(siblings.begin(), siblings.end(), over) + (above ? 0 : 1),
                                       siblings.end(), [&](NodeId id) { return !document().isSelected(id); });
        drop = {level[over].parent,
                next == siblings.end() ? noNode : *next,
                {row.left(), above ? row.top() : row.bottom(), row.width(), 1}};
    }
    drop.refusal = m_drop && m_drop->parent == drop.parent ? m_drop->refusal
                                                           : moveRefusal(level, document().selection(), drop.parent);
    m_drop = drop;
    viewport()->setCursor(drop.refusal ? Qt::ForbiddenCursor : Qt::DragMoveCursor);
    QToolTip::showText(viewport()->mapToGlobal(position), drop.refusal ? plainToolTip(*drop.refusal) : QString(), this);
    viewport()->update();
}

void HierarchyView::endDrag() {
    m_press.reset();
    m_drop.reset();
    m_scrollTimer.stop();
    viewport()->unsetCursor();
    viewport()->update();
    QToolTip::hideText();
}

void HierarchyView::mouseMoveEvent(QMouseEvent* event) {
    if (m_press && (m_drop || (event->pos() - *m_press).manhattanLength() >= QApplication::startDragDistance())) {
        aimDrop(event->pos());
        if (!m_scrollTimer.isActive()) {
            m_scrollTimer.start();
        }
    }
}

void HierarchyView::mouseReleaseEvent(QMouseEvent* event) {
    const auto drop = m_drop;
    const QModelIndex clicked =
        m_press && !drop && event->modifiers() == Qt::NoModifier ? indexAt(*m_press) : QModelIndex();
    endDrag();
    if (clicked.isValid()) {
        selectUpTo(HierarchyModel::idOf(clicked), {});
    } else if (drop && event->pos().x() >= 0 && event->pos().x() < width() && !document().isSelected(drop->parent)) {
        const auto reparent = [parent = drop->parent, before = drop->before](Edit& edit) {
            if (!edit.level.find(parent)) {
                throw Error(Tr::tr("The new parent has been deleted meanwhile."));
            }
            if (reparentRefusal(edit.level, edit.selection, parent) &&
                !moveRefusal(edit.level, edit.selection, parent)) {
                moveInto(edit.level, topmost(edit.level, edit.selection), parent);
            } else {
                reparentNodes(edit.level, edit.selection, parent, before);
            }
        };
        document().edit(Tr::tr("Reparent"), reparent, Document::Repeatable::No,
                        [this, parent = drop->parent] { expand(m_model->indexOf(parent)); });
    }
}

bool HierarchyView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && m_drop) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        endDrag();
    }
    return QTreeView::event(event);
}

void HierarchyView::keyPressEvent(QKeyEvent* event) {
    if (m_drop) {
        if (event->key() == Qt::Key_Escape) {
            endDrag();
        }
        return;
    }
    const QModelIndex before = currentIndex();
    QTreeView::keyPressEvent(event);
    if (currentIndex().isValid() && currentIndex() != before) {
        selectUpTo(HierarchyModel::idOf(currentIndex()), event->modifiers() & Qt::ShiftModifier);
    }
}

void HierarchyView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (m_drop) {
        QPainter painter(viewport());
        painter.setPen(QPen(m_drop->refusal ? QColor(0xe0606a) : toColour(hoverColour), 2));
        painter.drawRect(m_drop->marker);
    }
}

} // namespace psy
