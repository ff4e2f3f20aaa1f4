#include "editor/shell/tool_settings.h"

#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

#include <QFrame>
#include <QVBoxLayout>

namespace psy {
namespace {

QFrame* floatingFrame(QWidget& over, QWidget* content) {
    constexpr int margin = 8;
    auto* frame = new QFrame(&over);
    frame->setObjectName("toolSettings");
    frame->setAttribute(Qt::WA_NoMousePropagation);
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(content);
    frame->move(margin, margin);
    return frame;
}

} // namespace

void addToolSettings(Workspace& workspace, const QStringList& toolIds, const std::function<QWidget*()>& make) {
    workspace.follow(&Views::toolChanged, &workspace.viewport(),
                     [&workspace, toolIds, make, frame = std::make_shared<QFrame*>()] {
                         const bool isWanted = toolIds.contains(workspace.views().toolId());
                         if (isWanted && !*frame) {
                             *frame = floatingFrame(workspace.viewport(), make());
                         }
                         if (*frame) {
                             (*frame)->setVisible(isWanted);
                         }
                     });
}

} // namespace psy
