#pragma once

#include "editor/features/logic/rule_widgets.h"

#include <QFrame>

class QCheckBox;

namespace psy {

class RuleBody;

/// One rule in the inspector. Folded, it is only its sentence, and has none of its fields.
class RuleCard : public QFrame {
public:
    /// `toggle` is called when the user opens or folds it.
    RuleCard(Workspace& workspace, const std::function<void(const RuleHandle&)>& toggle);

    void showRule(const RuleHandle& handle, bool isOpen);

private:
    Workspace& m_workspace;
    RuleHandle m_handle;
    TextButton* m_sentence = new TextButton("ruleSentence");
    QLabel* m_mark;
    QCheckBox* m_isOn;
    QToolButton* m_menu;
    RuleBody* m_body = nullptr;
};

} // namespace psy
