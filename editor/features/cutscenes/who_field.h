#pragma once

#include "core/logic/cutscene.h"
#include "core/logic/rule_kinds.h"
#include "editor/features/logic/rule_widgets.h"

namespace psy {

using WhoTaker = std::function<void(const Who&)>;

/// By the next click in the view or the hierarchy. The cutscene stays selected.
void pickWho(Workspace& workspace, Role role, const WhoTaker& take);
/// From a list with a search field.
void chooseWho(Workspace& workspace, QWidget& under, Role role, const WhoTaker& take);

/// Raz or one object, with the ways to choose another.
class WhoField : public QWidget {
public:
    /// `taker` is asked as the designer begins to choose. Only a place can be left empty.
    WhoField(Workspace& workspace, Role role, const std::function<WhoTaker()>& taker);

    void showWho(const Who& who);

private:
    Workspace& m_workspace;
    Role m_role;
    TextButton* m_name;
    QToolButton* m_clear;
};

} // namespace psy
