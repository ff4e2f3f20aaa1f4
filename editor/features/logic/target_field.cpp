#include "editor/features/logic/target_field.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/features/hierarchy/hierarchy_model.h"
#include "editor/features/logic/target_picking.h"
#include "editor/shell/theme.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QFrame>
#include <QToolButton>

namespace psy {

struct TargetField::Line : QWidget {
    TextButton* name = new TextButton("target");
    QToolButton* remove = iconButton("removeTarget", "close", Tr::tr("Take it out of the rule"));
};

TargetField::TargetField(Workspace& workspace)
    : m_workspace(workspace), m_column(tightColumn()), m_prompt(new TextButton("pickPrompt")),
      m_pick(iconButton("pickTarget", "pick", Tr::tr("Pick in the view or the hierarchy"))),
      m_pager(new Pager(workspace, "targets")) {
    auto* well = new QFrame;
    well->setObjectName("targetWell");
    well->setLayout(m_column);
    m_column->setSpacing(0);
    m_column->addWidget(m_prompt);
    m_column->addWidget(m_pager);
    m_prompt->setForegroundRole(QPalette::Link);
    m_pick->setCheckable(true);
    QToolButton* choose = iconButton("chooseTarget", "open-section", Tr::tr("Choose from a list"));
    QBoxLayout* row = tightRow(this);
    row->addWidget(well, 1);
    row->addWidget(m_pick, 0, Qt::AlignTop);
    row->addWidget(choose, 0, Qt::AlignTop);
    connect(m_prompt, &TextButton::clicked, this, &TargetField::pick);
    connect(m_pick, &QToolButton::clicked, this, [this](bool on) { on ? pick() : m_workspace.views().leaveTool(); });
    connect(choose, &QToolButton::clicked, this, [this] { chooseTarget(m_workspace, *this, m_handle); });
    workspace.follow(&Views::toolChanged, this, [this] { m_pick->setChecked(false); });
}

void TargetField::pick() {
    pickTargets(m_workspace, m_handle);
    m_pick->setChecked(true);
}

TargetField::Line* TargetField::addLine() {
    auto* line = new Line;
    QBoxLayout* row = tightRow(line);
    line->remove->setIconSize({10, 10});
    row->addWidget(line->name, 1);
    row->addWidget(line->remove);
    const std::size_t at = m_lines.size();
    connect(line->name, &TextButton::clicked, this, [this, at] {
        const Level& level = m_workspace.document().level();
        if (const NodeId id = m_handle.refs()[m_pager->first() + at].id; level.find(id)) {
            m_workspace.document().select({id});
        }
    });
    connect(line->remove, &QToolButton::clicked, this, [this, at] { remove(m_pager->first() + at); });
    m_column->insertWidget(m_column->indexOf(m_pager), line);
    line->show();
    return line;
}

void TargetField::remove(std::size_t index) {
    m_workspace.document().edit(Tr::tr("Remove"), [handle = m_handle, ref = m_handle.refs()[index]](Edit& edit) {
        handle.changeRefs(edit.level, [&](std::vector<NodeRef>& refs) { std::erase(refs, ref); });
    });
}

void TargetField::showTargets(const RuleHandle& handle) {
    m_handle = handle;
    const Level& level = m_workspace.document().level();
    m_pager->setCount(handle.refs().size());
    keepWidgets<Line>(m_lines, m_pager->shownCount(), [this] { return addLine(); });
    for (std::size_t at = 0; at < m_lines.size(); ++at) {
        const Node* node = level.find(handle.refs()[m_pager->first() + at].id);
        TextButton& name = *m_lines[at]->name;
        name.showText(node ? node->name() : Tr::tr("(deleted)"));
        name.setIcon(node ? nodeIcon(*node) : icon("problem-warning"));
        name.setToolTip(node ? plainToolTip(Tr::tr("Select %1").arg(nodePath(level, node->id))) : QString());
    }
    m_prompt->showText(pickPrompt(handle.role()), true);
    m_prompt->setVisible(m_lines.empty());
}

} // namespace psy
