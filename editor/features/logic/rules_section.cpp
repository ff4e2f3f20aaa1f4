#include "editor/features/logic/rules_section.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/features/logic/rule_card.h"
#include "editor/features/logic/rule_commands.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace psy {
namespace {

std::size_t ruleCount(const Components& components) {
    return components.has<Rules>() ? components.find<Rules>()->list.size() : 0;
}

void collectTabStops(const QLayout& layout, QList<QPointer<QWidget>>& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        QWidget* widget = item->widget();
        if (widget && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            stops.append(widget);
        } else if (const QLayout* inner = widget ? widget->layout() : item->layout()) {
            collectTabStops(*inner, stops);
        }
    }
}

} // namespace

RulesSection::RulesSection(Workspace& workspace)
    : m_workspace(workspace), m_remark(plainLabel()), m_usersTitle(plainLabel()),
      m_pager(new Pager(workspace, "rules")), m_usersPager(new Pager(workspace, "users")),
      m_add(plusButton("addRule", Tr::tr("Add Rule"))) {
    m_remark->setObjectName("rulesRemark");
    m_remark->setEnabled(false);
    m_userColumn->setSpacing(0);
    QBoxLayout* column = tightColumn(this);
    column->addWidget(m_remark);
    column->addWidget(m_pager);
    column->addLayout(m_cardColumn);
    column->addWidget(m_add);
    column->addWidget(m_usersTitle);
    column->addWidget(m_usersPager);
    column->addLayout(m_userColumn);
    connect(m_add, &QPushButton::clicked, this, [&workspace] { addRuleToSelection(workspace); });
}

bool RulesSection::refresh() {
    Document& document = m_workspace.document();
    const Components now =
        document.activeNode() ? document.committed()[document.selection().back()].components : Components();
    // A card is about to show another rule, as after an undo. What was typed goes to the one that it shows now.
    if (now.find<Rules>() != m_shown.find<Rules>() && isTypingIn(*this)) {
        followOwner(document.committed(), m_owner); // One change at a time, so that open cards keep up.
        m_workspace.commitTyping();
    }
    constexpr std::size_t mostSelected = 100;
    const std::size_t count = document.selection().size();
    if (count == 0 || count > mostSelected) {
        return false;
    }
    const Level& level = document.committed();
    followOwner(level, count == 1 ? document.selection().front() : noNode);
    showCards(level);
    showUsers();
    orderTabs();
    return count == 1 || !m_users.empty();
}

void RulesSection::followOwner(const Level& level, NodeId owner) {
    m_shown = level.find(owner) ? level[owner].components : Components();
    if (m_owner != owner || m_document != &m_workspace.document()) {
        m_owner = owner;
        m_document = &m_workspace.document();
        m_pager->turnTo(0);
        m_usersPager->turnTo(0);
        m_open = ruleCount(m_shown) == 1 ? std::vector{RuleHandle(level, {owner, 0})} : std::vector<RuleHandle>();
    }
    for (const RuleHandle& handle : std::exchange(m_open, {})) {
        if (const auto place = handle.placeIn(level)) {
            m_open.emplace_back(level, *place);
        }
    }
}

void RulesSection::showCards(const Level& level) {
    m_pager->setCount(ruleCount(m_shown));
    keepWidgets<RuleCard>(m_cards, m_pager->shownCount(), [this] {
        auto* card = new RuleCard(m_workspace, [this](const RuleHandle& handle) { toggle(handle); });
        m_cardColumn->addWidget(card);
        card->show();
        return card;
    });
    for (std::size_t at = 0; at < m_cards.size(); ++at) {
        const RulePlace place{m_owner, m_pager->first() + at};
        m_cards[at]->showRule({level, place}, std::ranges::count(m_open, place, &RuleHandle::place) > 0);
    }
    const bool locked = isLocked(level, m_owner);
    m_add->setEnabled(!locked);
    m_add->setVisible(m_owner != noNode);
    m_remark->setText(locked ? Tr::tr("Unlock it to change its rules.") : Tr::tr("These belong to the whole level."));
    m_remark->setVisible(locked || m_owner == rootNode);
}

void RulesSection::showUsers() {
    const auto index = ruleIndexOf(*m_document);
    const bool isOne = m_owner != noNode;
    std::vector<std::size_t> users = isOne ? index->naming({m_owner}) : index->concerning(m_document->selection());
    std::erase_if(users, [&](std::size_t number) { return index->places()[number].owner == m_owner; });
    m_usersTitle->setText(isOne ? Tr::tr("Other rules that use it:") : Tr::tr("Click a rule to open it:"));
    m_usersTitle->setVisible(!users.empty());
    m_usersPager->setCount(users.size());
    keepWidgets<TextButton>(m_users, m_usersPager->shownCount(), [this] {
        auto* button = new TextButton("usingRule");
        button->setIcon(icon("kind-logic"));
        connect(button, &TextButton::clicked, this,
                [this, at = m_users.size()] { openRule(m_workspace, m_userPlaces[at]); });
        m_userColumn->addWidget(button);
        button->show();
        return button;
    });
    m_userPlaces.clear();
    for (std::size_t at = 0; at < m_users.size(); ++at) {
        const std::size_t number = users[m_usersPager->first() + at];
        const RulePlace place = m_userPlaces.emplace_back(index->places()[number]);
        m_users[at]->showText(ruleSentence(index->level(), index->rule(number)), true);
        m_users[at]->setForegroundRole(index->rule(number).isOn ? QPalette::Link : QPalette::PlaceholderText);
        m_users[at]->setToolTip(plainToolTip(Tr::tr("Open this rule of '%1'").arg(index->level()[place.owner].name())));
    }
}

void RulesSection::toggle(const RuleHandle& handle) {
    if (isTypingIn(*this)) {
        m_workspace.commitTyping();
    }
    if (std::erase_if(m_open, [&](const RuleHandle& open) { return open.place() == handle.place(); }) == 0) {
        m_open.push_back(handle);
    }
    refresh();
}

void RulesSection::open(RulePlace place) {
    m_workspace.inspector().refresh();
    const Level& level = m_workspace.document().committed();
    followOwner(level, place.owner);
    m_open = {{level, place}};
    m_pager->turnTo(place.index);
    refresh();
    m_workspace.inspector().reveal(*m_cards[place.index - m_pager->first()]);
}

/// Tab would otherwise go through the fields in the order in which they were made.
void RulesSection::orderTabs() {
    QList<QPointer<QWidget>> stops;
    collectTabStops(*layout(), stops);
    if (std::exchange(m_tabStops, stops) != stops) {
        for (qsizetype at = 1; at < stops.size(); ++at) {
            setTabOrder(stops[at - 1], stops[at]);
        }
    }
}

} // namespace psy
