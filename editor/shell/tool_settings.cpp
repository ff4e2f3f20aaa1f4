#include "editor/shell/tool_settings.h"

#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

#include <QFrame>
#include <QVBoxLayout>

namespace psy {
namespace {

QFrame* floatingFrame(QWidget& over, QWidget* content) {
    constexpr int margin = 8, belowViewName = 36;
    auto* frame = new QFrame(&over);
    frame->setObjectName("toolSettings");
    frame->setAttribute(Qt::WA_NoMousePropagation);
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(content);
    frame->move(margin, belowViewName);
    return frame;
}

} // namespace

std::function<void()> addToolSettingsWhile(Workspace& workspace, const std::function<bool()>& isWanted,
                                           const std::function<QWidget*()>& make) {
    return [&workspace, isWanted, make, frame = std::make_shared<QFrame*>()] {
        if (isWanted() && !*frame) {
            *frame = floatingFrame(workspace.viewport(), make());
        }
        if (*frame) {
            (*frame)->setVisible(isWanted());
        }
    };
}

void addToolSettings(Workspace& workspace, const QStringList& toolIds, const std::function<QWidget*()>& make) {
    const auto isWanted = [&workspace, toolIds] { return toolIds.contains(workspace.views().toolId()); };
    workspace.follow(&Views::toolChanged, &workspace.viewport(), addToolSettingsWhile(workspace, isWanted, make));
}

} // namespace psy
