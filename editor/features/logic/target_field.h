#pragma once

#include "editor/features/logic/rule_widgets.h"

namespace psy {

/// The subjects of a rule or the targets of an action, a line each, with the ways to add and remove them.
class TargetField : public QWidget {
public:
    explicit TargetField(Workspace& workspace);

    void showTargets(const RuleHandle& handle);

private:
    struct Line;

    Line* addLine();
    void pick();
    void remove(std::size_t index);

    Workspace& m_workspace;
    RuleHandle m_handle;
    QBoxLayout* m_column;
    std::vector<Line*> m_lines;
    TextButton* m_prompt;
    QToolButton* m_pick;
    Pager* m_pager;
};

} // namespace psy
