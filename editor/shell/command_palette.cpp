#include "editor/shell/command_palette.h"

#include "core/base/tr.h"
#include "editor/shell/command_list.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QDialog>

namespace psy {

void showCommandPalette(Workspace& workspace) {
    auto* palette = new QDialog(&workspace, Qt::Popup);
    palette->setObjectName("commandPalette");
    palette->setAttribute(Qt::WA_DeleteOnClose);
    auto* list = new CommandList(workspace.actions(), CommandList::Purpose::Running);
    (new QVBoxLayout(palette))->addWidget(list);
    QObject::connect(list, &CommandList::chosen, palette, [palette](QAction* action) {
        palette->close();
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    });
    palette->resize(QSize(760, 440).boundedTo(workspace.size() - QSize(20, 100)));
    palette->move(workspace.mapToGlobal(QPoint((workspace.width() - palette->width()) / 2, 80)));
    palette->show();
    list->setFocus();
}

} // namespace psy
