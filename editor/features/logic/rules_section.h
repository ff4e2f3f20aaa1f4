#pragma once

#include "editor/features/logic/rule_widgets.h"

#include <QPointer>

namespace psy {

class Document;
class RuleCard;

/// In the inspector: the rules of the one selected node, and those of other nodes that name it.
class RulesSection : public QWidget {
    Q_OBJECT

public:
    explicit RulesSection(Workspace& workspace);

    /// Returns whether there is anything to show.
    bool refresh();
    /// Opens a card of the selected node, and scrolls to it.
    void open(RulePlace place);

private:
    void followOwner(const Level& level, NodeId owner);
    void showCards(const Level& level);
    void showUsers();
    void toggle(const RuleHandle& handle);
    void orderTabs();

    Workspace& m_workspace;
    QPointer<Document> m_document;
    /// noNode while several are selected, whose rules are then only listed.
    NodeId m_owner = noNode;
    /// Those of the node as they are shown.
    Components m_shown;
    std::vector<RuleHandle> m_open;

    QLabel *m_remark, *m_usersTitle;
    Pager *m_pager, *m_usersPager;
    QBoxLayout *m_cardColumn = tightColumn(), *m_userColumn = tightColumn();
    QPushButton* m_add;
    std::vector<RuleCard*> m_cards;
    std::vector<TextButton*> m_users;
    std::vector<RulePlace> m_userPlaces;
    QList<QPointer<QWidget>> m_tabStops;
};

} // namespace psy
