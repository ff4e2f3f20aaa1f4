#pragma once

#include "editor/features/hierarchy/hierarchy_model.h"
#include "editor/shell/node_list.h"
#include "editor/shell/workspace.h"

#include <QTimer>
#include <QTreeView>

namespace psy {

/// The tree of nodes. It shows the document's selection itself, since Qt's own is slow with thousands of rows.
class HierarchyView : public QTreeView, public NodeList {
    Q_OBJECT

public:
    explicit HierarchyView(Workspace& workspace);

    HierarchyModel& nodes() { return *m_model; }
    void renameActive();
    bool lists(NodeId id) const override { return m_model->isFound(id); }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct Drop {
        NodeId parent = noNode;
        NodeId before = noNode;
        QRect marker;
        std::optional<QString> refusal;
    };

    /// What each document remembers of the tree.
    struct Browsing {
        /// The branches that the user has open, also those that an edit or a search has taken out of the list.
        QSet<NodeId> open{rootNode};
        int scroll = 0;
        NodeId rangeStart = noNode;
    };

    Document& document() const { return m_workspace.document(); }
    Browsing& browsing() const { return document().state<Browsing>(); }
    void restoreBranches();
    void reveal();
    void selectUpTo(NodeId id, Qt::KeyboardModifiers modifiers);
    void toggle(const QModelIndex& index);
    void aimDrop(QPoint position);
    void endDrag();

    Workspace& m_workspace;
    HierarchyModel* m_model;
    /// While the rows are being replaced, when what opens or scrolls is not the user's doing.
    bool m_restoring = true;
    std::optional<QPoint> m_press;
    QPoint m_dragPosition;
    std::optional<Drop> m_drop;
    QTimer m_scrollTimer;
};

} // namespace psy
