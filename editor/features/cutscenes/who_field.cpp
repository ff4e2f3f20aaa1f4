#include "editor/features/cutscenes/who_field.h"

#include "core/logic/rule_edits.h"
#include "editor/features/components/reference_tool.h"
#include "editor/features/cutscenes/open_cutscene.h"
#include "editor/features/cutscenes/scene_words.h"
#include "editor/features/hierarchy/hierarchy_model.h"
#include "editor/features/logic/node_chooser.h"
#include "editor/features/logic/target_picking.h"
#include "editor/shell/theme.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QToolButton>

namespace psy {

void pickWho(Workspace& workspace, Role role, const WhoTaker& take) {
    workspace.commitTyping();
    const auto meant = [role](const Level& level, NodeId id) {
        const NodeId suiting = nearestSuiting(level, id, role);
        return suiting != noNode && suits(level[suiting], role) ? suiting : noNode;
    };
    ReferenceTool::start(workspace.document(),
                         {workspace.state<OpenCutscene>().id(),
                          Tr::tr("Click %1 in the view or the hierarchy · Esc: cancel").arg(roleLabel(role)),
                          pickPrompt(role), meant, [=, &workspace](const NodeIds& picked, Qt::KeyboardModifiers) {
                              const Level& level = workspace.document().committed();
                              if (const NodeId id = meant(level, picked.back()); id != noNode) {
                                  take(actorOf(level, id));
                              } else {
                                  workspace.notify(
                                      {Tr::tr("'%1' is not %2.").arg(level[picked.back()].name(), roleLabel(role))});
                                  pickWho(workspace, role, take);
                              }
                          }});
}

void chooseWho(Workspace& workspace, QWidget& under, Role role, const WhoTaker& take) {
    workspace.commitTyping();
    const Level& level = workspace.document().committed();
    auto* chooser = new NodeChooser(under, level, nodesSuiting(level, role),
                                    [level, take](NodeId id) { take(actorOf(level, id)); });
    chooser->addCommand(Tr::tr("Raz"), [take] { take({.isRaz = true}); });
    QObject::connect(&workspace.documents(), &OpenDocuments::switching, chooser, &QWidget::close);
    chooser->popUp();
}

WhoField::WhoField(Workspace& workspace, Role role, const std::function<WhoTaker()>& taker)
    : m_workspace(workspace), m_role(role), m_name(new TextButton("who")),
      m_clear(iconButton("clearWho", "close", Tr::tr("Remove"))) {
    auto* well = new QFrame;
    well->setObjectName("targetWell");
    QBoxLayout* inside = tightRow(well);
    m_clear->setIconSize({10, 10});
    inside->addWidget(m_name, 1);
    inside->addWidget(m_clear);
    QToolButton* pick = iconButton("pickWho", "pick", Tr::tr("Pick in the view or the hierarchy"));
    QToolButton* choose = iconButton("chooseWho", "open-section", Tr::tr("Choose from a list"));
    QBoxLayout* row = tightRow(this);
    row->addWidget(well, 1);
    row->addWidget(pick);
    row->addWidget(choose);
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{m_name, choose}) {
        connect(button, &QAbstractButton::clicked, this, [=, this] { chooseWho(m_workspace, *this, role, taker()); });
    }
    connect(pick, &QToolButton::clicked, this, [=, this] { pickWho(m_workspace, role, taker()); });
    connect(m_clear, &QToolButton::clicked, this, [taker] { taker()({}); });
}

void WhoField::showWho(const Who& who) {
    const Level& level = m_workspace.document().level();
    const Node* node = level.find(who.node.id);
    m_name->showText(nameOf(level, who));
    if (who.isRaz || node) {
        m_name->setIcon(who.isRaz ? icon("entity-start") : nodeIcon(*node));
    } else {
        m_name->setIcon(who.isSet() ? icon("problem-warning") : QIcon());
    }
    m_clear->setVisible(who.isSet() && m_role == Role::Place);
}

} // namespace psy
