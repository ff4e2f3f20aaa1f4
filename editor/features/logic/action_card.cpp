#include "editor/features/logic/action_card.h"

#include "core/base/tr.h"
#include "core/logic/rule_edits.h"
#include "core/logic/rule_faults.h"
#include "editor/features/logic/rule_rows.h"
#include "editor/features/logic/verb_menu.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace psy {
namespace {

/// Looks like a drop-down, and opens a menu in place of its list.
class MenuBox : public QComboBox {
public:
    explicit MenuBox(std::function<void()> open) : m_open(std::move(open)) {
        addItem({});
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        fitIntoPanel(*this);
    }

    void showPopup() override {
        hidePopup(); // Lets the arrow come up again.
        m_open();
    }

private:
    std::function<void()> m_open;
};

} // namespace

ActionCard::ActionCard(Workspace& workspace)
    : m_workspace(workspace), m_number(new QLabel), m_verbBox(new MenuBox([this] { offerVerbs(); })),
      m_rearrange(rearrangeButton(workspace, "actionMenu", [this] { return m_handle; })) {
    setObjectName("actionCard");
    m_verbBox->setObjectName("verb");
    m_verbBox->setAccessibleName(Tr::tr("Action"));
    QBoxLayout* header = tightRow();
    header->addWidget(m_number);
    header->addSpacing(3);
    header->addWidget(m_verbBox, 1);
    header->addWidget(m_rearrange);
    QBoxLayout* column = tightColumn(this);
    column->setContentsMargins(4, 3, 1, 3);
    column->addLayout(header);
    column->addWidget(m_fault);
}

ActionCard::~ActionCard() {
    delete m_form; // While the handle that it uses is there.
}

void ActionCard::offerVerbs() {
    const auto change = [&workspace = m_workspace, handle = m_handle](Verb verb) {
        workspace.document().edit(Tr::tr("Change Action"), [=](Edit& edit) {
            handle.changeAction(edit.level, [&](Action& action) {
                action = carriedOver(edit.level, action,
                                     newActionFor(edit.level, handle.place().owner, handle.rule(), verb));
            });
        });
    };
    dropMenu(m_workspace, *m_verbBox, verbMenu(*this, change, !m_handle.isOfLoneAction()));
}

void ActionCard::showAction(const RuleHandle& rule, std::size_t index) {
    const Action& action = rule.rule().actions[index];
    if (m_form && action.verb != m_verb) {
        discard(std::exchange(m_form, nullptr));
    }
    m_handle = rule.ofAction(index);
    m_verb = action.verb;
    if (!m_form) {
        m_form = actionForm(m_workspace, m_handle, m_verb);
        static_cast<QBoxLayout*>(layout())->insertWidget(1, m_form);
    }
    m_number->setText(rule.isOfLoneAction() ? QString() : QString::number(index + 1));
    m_rearrange->setVisible(!rule.isOfLoneAction());
    m_verbBox->setItemText(0, Tr::tr(kindOf(m_verb).label));
    m_form->setVisible(m_form->refresh());
    showFault(*m_fault, actionFault(m_workspace.document().level(), action));
}

void ActionCard::focusEmptyText() {
    const Action* action = m_handle.actionIn(m_workspace.document().level());
    for (const Parameter& parameter : kindOf(m_verb).parameters) {
        if (action && parameter.isNeeded && (action->*std::get<QString Action::*>(parameter.member)).isEmpty()) {
            m_form->findChild<QWidget*>(Tr::tr(parameter.hint.label))->setFocus();
        }
    }
}

} // namespace psy
