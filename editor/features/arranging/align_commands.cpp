#include "core/base/tr.h"
#include "core/level/align_edits.h"
#include "editor/features/arranging/arranging.h"
#include "editor/shell/context_menu.h"
#include "editor/shell/inspector.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace psy {
namespace {

/// The first three are in the order of AlignSide, and the others in that of Spacing.
constexpr std::array wayNames{"least", "centre", "most", "centres", "gaps"};
constexpr int alignWays = 3;

QString alignId(int axis, int way) {
    return QString("align.%1.%2").arg(QChar('x' + axis), QLatin1StringView(wayNames[way]));
}

QString alignText(int axis, int way) {
    const std::array texts{Tr::tr("Align to the Least %1"), Tr::tr("Align Centres on %1"),
                           Tr::tr("Align to the Most %1"), Tr::tr("Distribute Centres along %1"),
                           Tr::tr("Distribute Gaps along %1")};
    return texts[way].arg(QChar('X' + axis));
}

void addAlignCommand(Workspace& workspace, int axis, int way) {
    const EditFunction apply = [axis, way](Edit& edit) {
        if (way < alignWays) {
            alignNodes(edit.level, edit.selection, axis, static_cast<AlignSide>(way));
        } else {
            distributeNodes(edit.level, edit.selection, axis, static_cast<Spacing>(way - alignWays));
        }
    };
    workspace.actions().add({.id = alignId(axis, way),
                             .text = alignText(axis, way),
                             .menu = Menu::Object,
                             .group = 3,
                             .icon = alignId(axis, way).replace('.', '-'),
                             .submenu = Tr::tr("Align and Distribute"),
                             .enabled = objectsAreSelected(workspace, way < alignWays ? 2 : 3)},
                            [&workspace, apply, label = alignText(axis, way)] {
                                workspace.document().edit(label, apply, Document::Repeatable::Yes);
                            });
}

void fillAlignGrid(Workspace& workspace, QWidget& holder) {
    auto* grid = new QGridLayout(&holder);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(new QLabel(Tr::tr("Line up")), 0, 1, 1, alignWays, Qt::AlignHCenter);
    grid->addWidget(new QLabel(Tr::tr("Space out")), 0, 1 + alignWays, 1, 2, Qt::AlignHCenter);
    for (int axis = 0; axis < 3; ++axis) {
        grid->addWidget(new QLabel(QString(QChar('X' + axis)) + ' '), axis + 1, 0);
        for (int way = 0; way < std::ssize(wayNames); ++way) {
            auto* button = new QToolButton;
            button->setObjectName(alignId(axis, way) + ".button");
            button->setDefaultAction(workspace.actions().find(alignId(axis, way)));
            button->setIconSize({18, 18});
            button->setFocusPolicy(Qt::NoFocus);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            grid->addWidget(button, axis + 1, way + 1);
            grid->setColumnStretch(way + 1, 1);
        }
    }
}

} // namespace

void installAlignCommands(Workspace& workspace) {
    for (int axis = 0; axis < 3; ++axis) {
        for (int way = 0; way < std::ssize(wayNames); ++way) {
            addAlignCommand(workspace, axis, way);
        }
    }
    const Requirement areSeveral = objectsAreSelected(workspace, 2);
    addSubmenuToContextMenu(workspace, alignId(0, 0), [areSeveral](Workspace&) { return areSeveral(); });
    auto* holder = new QWidget;
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Align and Distribute"), 11);
    form.addRow({}, holder, [&workspace, holder, areSeveral] {
        if (areSeveral() && !holder->layout()) {
            fillAlignGrid(workspace, *holder);
        }
        return areSeveral();
    });
}

} // namespace psy
