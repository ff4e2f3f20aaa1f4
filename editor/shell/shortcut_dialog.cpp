#include "editor/shell/shortcut_dialog.h"

#include "core/base/tr.h"
#include "editor/shell/command_list.h"
#include "editor/shell/theme.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QPushButton>

namespace psy {
namespace {

class ShortcutDialog : public QDialog {
public:
    explicit ShortcutDialog(Workspace& workspace)
        : QDialog(&workspace), m_actions(workspace.actions()),
          m_list(new CommandList(m_actions, CommandList::Purpose::Shortcuts)) {
        setObjectName("shortcutDialog");
        setWindowTitle(Tr::tr("Shortcuts"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(640, 560);
        auto* remove = new QPushButton(Tr::tr("Remove"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
        auto* row = new QHBoxLayout;
        row->addWidget(new QLabel(Tr::tr("New shortcut")));
        row->addWidget(m_keys, 1);
        row->addWidget(m_assign);
        row->addWidget(remove);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_list);
        column->addLayout(row);
        column->addWidget(m_clash);
        column->addWidget(buttons);
        m_assign->setObjectName("assign");
        m_clash->setObjectName("clash");
        for (QPushButton* button : findChildren<QPushButton*>()) {
            button->setAutoDefault(false);
        }
        connect(m_list, &CommandList::currentChanged, m_keys, &QKeySequenceEdit::clear);
        connect(m_list, &CommandList::chosen, m_keys, [this] { m_keys->setFocus(); });
        connect(m_keys, &QKeySequenceEdit::keySequenceChanged, this, [this] { showClash(); });
        connect(m_assign, &QPushButton::clicked, this, [this] { assign(m_keys->keySequence()); });
        connect(remove, &QPushButton::clicked, this, [this] { assign({}); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
        connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
            m_actions.resetShortcuts();
            m_list->refresh();
        });
        showClash();
    }

private:
    const ActionRegistry::Entry* clash(const QKeySequence& keys) const {
        return m_list->current() ? m_actions.clashWith(m_list->current()->command.id, keys) : nullptr;
    }

    void showClash() {
        const auto* other = clash(m_keys->keySequence());
        m_clash->setText(other ? Tr::tr("This shortcut is in use for %1.").arg(ActionRegistry::fullName(other->command))
                               : QString());
        m_assign->setText(other ? Tr::tr("Take It Over") : Tr::tr("Assign"));
        m_assign->setEnabled(!m_keys->keySequence().isEmpty());
    }

    void assign(const QKeySequence& keys) {
        if (!m_list->current()) {
            return;
        }
        while (const auto* other = clash(keys)) {
            QList<QKeySequence> kept = other->action->shortcuts();
            kept.removeIf([&](const QKeySequence& taken) { return ActionRegistry::overlap(taken, keys); });
            m_actions.setShortcuts(other->command.id, kept);
        }
        m_actions.setShortcuts(m_list->current()->command.id, {keys});
        m_list->refresh();
        m_keys->clear();
    }

    ActionRegistry& m_actions;
    CommandList* m_list;
    QKeySequenceEdit* m_keys = new QKeySequenceEdit;
    QPushButton* m_assign = new QPushButton;
    QLabel* m_clash = plainLabel();
};

} // namespace

void showShortcutDialog(Workspace& workspace) {
    (new ShortcutDialog(workspace))->open();
}

} // namespace psy
