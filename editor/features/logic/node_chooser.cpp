#include "editor/features/logic/node_chooser.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/features/hierarchy/hierarchy_model.h"
#include "editor/features/logic/rule_widgets.h"
#include "editor/shell/search_words.h"
#include "editor/shell/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>

namespace psy {

NodeChooser::NodeChooser(QWidget& under, Level level, NodeIds ids, std::function<void(NodeId)> chosen)
    : QFrame(&under, Qt::Popup), m_level(std::move(level)), m_ids(std::move(ids)), m_chosen(std::move(chosen)),
      m_search(new QLineEdit), m_list(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("nodeChooser");
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({16, 16});
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QBoxLayout* column = tightColumn(this);
    column->setContentsMargins(3, 3, 3, 3);
    column->addWidget(m_search);
    column->addWidget(m_list);
    connect(m_search, &QLineEdit::textChanged, this, &NodeChooser::fill);
    connect(m_search, &QLineEdit::returnPressed, this, &NodeChooser::chooseCurrent);
    connect(m_list, &QListWidget::itemClicked, this, &NodeChooser::chooseCurrent);
    fill();
}

void NodeChooser::addCommand(const QString& text, const std::function<void()>& run) {
    QPushButton* button = plusButton("newTarget", text);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, run] {
        close();
        run();
    });
}

void NodeChooser::popUp() {
    const QRect room = parentWidget()->screen()->availableGeometry();
    const QPoint corner = parentWidget()->mapToGlobal(parentWidget()->rect().bottomRight());
    resize(260, 280);
    move(std::max(corner.x() - width(), room.left()), std::min(corner.y(), room.bottom() - height()));
    show();
    m_search->setFocus();
}

void NodeChooser::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const int row = m_list->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1);
        m_list->setCurrentRow(std::clamp(row, 0, m_list->count() - 1));
    } else {
        QFrame::keyPressEvent(event);
    }
}

void NodeChooser::fill() {
    constexpr int mostRows = 500;
    m_list->clear();
    QString remark = Tr::tr("None found");
    for (const NodeId id : m_ids) {
        if (m_list->count() == mostRows) {
            remark = Tr::tr("Type to find the others");
            break;
        }
        if (const Node& node = m_level[id]; holdsWords(node.name(), m_search->text())) {
            auto* item = new QListWidgetItem(nodeIcon(node), node.name(), m_list);
            item->setData(Qt::UserRole, id);
            item->setToolTip(plainToolTip(nodePath(m_level, id)));
            remark.clear();
        }
    }
    m_list->setCurrentRow(0);
    if (!remark.isEmpty()) {
        (new QListWidgetItem(remark, m_list))->setFlags(Qt::NoItemFlags);
    }
}

void NodeChooser::chooseCurrent() {
    if (const QListWidgetItem* item = m_list->currentItem(); item && item->data(Qt::UserRole).isValid()) {
        close();
        m_chosen(item->data(Qt::UserRole).toUInt());
    }
}

} // namespace psy
