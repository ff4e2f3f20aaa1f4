#include "editor/features/logic/rule_card.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "core/logic/rule_edits.h"
#include "core/logic/rule_faults.h"
#include "editor/features/logic/action_card.h"
#include "editor/features/logic/rule_commands.h"
#include "editor/features/logic/rule_rows.h"
#include "editor/features/logic/verb_menu.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

namespace psy {

/// The fields of an open card: its event, and then its actions.
class RuleBody : public QWidget {
public:
    explicit RuleBody(Workspace& workspace)
        : m_workspace(workspace), m_event(eventForm(workspace, m_handle)), m_pager(new Pager(workspace, "actions")) {
        QPushButton* add = plusButton("addAction", Tr::tr("Add Action"));
        QBoxLayout* column = tightColumn(this);
        column->setContentsMargins(3, 0, 2, 2);
        column->addWidget(m_event);
        column->addWidget(m_fault);
        column->addSpacing(2);
        column->addWidget(plainLabel(Tr::tr("Then do, in this order:")));
        column->addWidget(m_pager);
        column->addLayout(m_actionColumn);
        column->addWidget(add, 0, Qt::AlignLeft);
        connect(add, &QPushButton::clicked, this, [this, add] {
            dropMenu(m_workspace, *add, verbMenu(*this, [this](Verb verb) { appendAction(verb); }));
        });
    }
    ~RuleBody() override {
        delete m_event; // While the handle that it uses is there.
    }

    void showRule(const RuleHandle& handle) {
        m_handle = handle;
        m_event->refresh();
        showFault(*m_fault, eventFault(m_workspace.document().level(), handle.rule()));
        m_pager->setCount(handle.rule().actions.size());
        keepWidgets<ActionCard>(m_actions, m_pager->shownCount(), [this] {
            auto* card = new ActionCard(m_workspace);
            m_actionColumn->addWidget(card);
            card->show();
            return card;
        });
        for (std::size_t at = 0; at < m_actions.size(); ++at) {
            m_actions[at]->showAction(handle, m_pager->first() + at);
        }
    }

private:
    void appendAction(Verb verb) {
        const auto append = [verb, handle = m_handle](Edit& edit) {
            handle.changeRule(edit.level, [&](Rule& rule) {
                rule.actions.push_back(newActionFor(edit.level, handle.place().owner, rule, verb));
            });
        };
        m_workspace.document().edit(Tr::tr("Add Action"), append, Document::Repeatable::No, [body = QPointer(this)] {
            if (body) {
                body->showLastAction();
            }
        });
    }

    void showLastAction() {
        m_pager->turnTo(std::numeric_limits<std::size_t>::max());
        m_workspace.inspector().refresh();
        if (isVisible() && !m_actions.empty()) {
            m_actions.back()->focusEmptyText();
            m_workspace.inspector().reveal(*m_actions.back());
        }
    }

    Workspace& m_workspace;
    RuleHandle m_handle;
    PropertyForm* m_event;
    QLabel* m_fault = faultLabel();
    Pager* m_pager;
    QBoxLayout* m_actionColumn = tightColumn();
    std::vector<ActionCard*> m_actions;
};

RuleCard::RuleCard(Workspace& workspace, const std::function<void(const RuleHandle&)>& toggle)
    : m_workspace(workspace), m_mark(new QLabel), m_isOn(new QCheckBox),
      m_menu(rearrangeButton(workspace, "ruleMenu", [this] { return m_handle; })) {
    setObjectName("ruleCard");
    const int lineHeight = m_sentence->sizeHint().height();
    m_mark->setObjectName("ruleMark");
    m_mark->setPixmap(icon("problem-warning").pixmap(QSize(14, 14), devicePixelRatioF()));
    m_mark->setFixedSize(18, lineHeight);
    m_isOn->setObjectName("ruleIsOn");
    m_isOn->setToolTip(Tr::tr("A rule that is off does nothing"));
    m_isOn->setAccessibleName(m_isOn->toolTip());
    m_isOn->setFocusPolicy(Qt::TabFocus);
    m_isOn->setFixedSize(16, lineHeight);
    QBoxLayout* header = tightRow();
    header->addWidget(m_sentence, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_mark, m_isOn, m_menu}) {
        header->addWidget(widget, 0, Qt::AlignTop);
    }
    QBoxLayout* column = tightColumn(this);
    column->setContentsMargins(1, 1, 1, 1);
    column->addLayout(header);
    connect(m_sentence, &TextButton::clicked, this, [this, toggle] { toggle(RuleHandle(m_handle)); });
    connect(m_isOn, &QCheckBox::clicked, this, [this](bool on) { switchRule(m_workspace.document(), m_handle, on); });
}

void RuleCard::showRule(const RuleHandle& handle, bool isOpen) {
    if (m_body && (!isOpen || handle.place().owner != m_handle.place().owner)) {
        discard(std::exchange(m_body, nullptr));
    }
    m_handle = handle;
    const Level& level = m_workspace.document().level();
    const Rule& rule = handle.rule();
    const QStringList faults = ruleFaults(level, rule);
    const bool isEditable = !isLocked(level, handle.place().owner);
    // Open, it keeps to one line, so that the fields under it stay where they are.
    m_sentence->showText(ruleSentence(level, rule), !isOpen);
    m_sentence->setIcon(icon(isOpen ? "open-section" : "closed-section"));
    m_sentence->setForegroundRole(rule.isOn ? QPalette::WindowText : QPalette::PlaceholderText);
    m_mark->setToolTip(faultsToolTip(faults));
    m_mark->setVisible(!faults.isEmpty());
    m_isOn->setChecked(rule.isOn);
    m_isOn->setEnabled(isEditable);
    m_menu->setEnabled(isEditable);
    if (isOpen && !m_body) {
        m_body = new RuleBody(m_workspace);
        layout()->addWidget(m_body);
    }
    if (m_body) {
        m_body->showRule(handle);
        m_body->setEnabled(isEditable);
        m_body->show();
    }
}

} // namespace psy
