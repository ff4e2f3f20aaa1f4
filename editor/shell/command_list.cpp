#include "editor/shell/command_list.h"

#include "core/base/tr.h"
#include "editor/shell/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace psy {

CommandList::CommandList(const ActionRegistry& actions, Purpose purpose)
    : m_actions(actions), m_purpose(purpose), m_search(new QLineEdit), m_list(new QTreeWidget) {
    m_search->setPlaceholderText(Tr::tr("Type part of a command's name"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->setColumnWidth(1, 160);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_search);
    column->addWidget(m_list);
    setFocusProxy(m_search);
    const auto choose = [this] {
        if (current() && isOffered(*current())) {
            Q_EMIT chosen(current()->action);
        }
    };
    connect(m_search, &QLineEdit::textChanged, this, &CommandList::fill);
    connect(m_search, &QLineEdit::returnPressed, this, choose);
    connect(m_list, &QTreeWidget::itemClicked, this, choose);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &CommandList::currentChanged);
    fill();
}

const ActionRegistry::Entry* CommandList::current() const {
    const auto row = static_cast<std::size_t>(m_list->indexOfTopLevelItem(m_list->currentItem()));
    return row < m_rows.size() ? m_rows[row] : nullptr;
}

bool CommandList::isOffered(const ActionRegistry::Entry& entry) const {
    return m_purpose == Purpose::Shortcuts || entry.action->isEnabled();
}

void CommandList::fill() {
    const QString typed = m_search->text().simplified();
    const QStringList words = typed.split(' ');
    m_rows.clear();
    m_list->clear();
    for (const auto& entry : m_actions.entries()) {
        const QString name = ActionRegistry::fullName(entry.command);
        if (std::all_of(words.begin(), words.end(),
                        [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); })) {
            m_rows.push_back(&entry);
        }
    }
    std::stable_partition(m_rows.begin(), m_rows.end(), [&](const auto* entry) {
        return QString(entry->command.text).remove('&').startsWith(typed, Qt::CaseInsensitive);
    });
    std::stable_partition(m_rows.begin(), m_rows.end(), [&](const auto* entry) { return isOffered(*entry); });
    for (const auto* entry : m_rows) {
        auto* item = new QTreeWidgetItem({ActionRegistry::fullName(entry->command)});
        if (!isOffered(*entry)) {
            const QString reason = ActionRegistry::whyUnavailable(*entry);
            item->setText(0, item->text(0) + "\n      " + reason);
            item->setToolTip(0, plainToolTip(reason));
            item->setForeground(0, QColor(0x969daa));
            item->setForeground(1, item->foreground(0));
        }
        m_list->addTopLevelItem(item);
    }
    refresh();
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandList::refresh() {
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        m_list->topLevelItem(row)->setText(
            1, QKeySequence::listToString(m_rows[row]->action->shortcuts(), QKeySequence::NativeText));
    }
}

void CommandList::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QWidget::keyPressEvent(event);
    } else if (auto* next = m_list->topLevelItem(m_list->indexOfTopLevelItem(m_list->currentItem()) +
                                                 (event->key() == Qt::Key_Up ? -1 : 1))) {
        m_list->setCurrentItem(next);
    }
}

} // namespace psy
