#pragma once

#include "editor/features/logic/rule_widgets.h"

#include <QFrame>

class QComboBox;

namespace psy {

class PropertyForm;

/// One action of a rule: its verb, and the rows that go with that.
class ActionCard : public QFrame {
public:
    explicit ActionCard(Workspace& workspace);
    ~ActionCard() override;

    void showAction(const RuleHandle& rule, std::size_t index);
    /// Puts the cursor in its text, if it needs one and has none.
    void focusEmptyText();

private:
    void offerVerbs();

    Workspace& m_workspace;
    RuleHandle m_handle;
    Verb m_verb = Verb::Message;
    QLabel* m_number;
    QComboBox* m_verbBox;
    QWidget* m_rearrange;
    PropertyForm* m_form = nullptr;
    QLabel* m_fault = faultLabel();
};

} // namespace psy
