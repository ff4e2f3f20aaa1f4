#include "core/base/tr.h"
#include "editor/features/cutting/clip_tool.h"
#include "editor/features/cutting/cut_commands.h"
#include "editor/features/cutting/cutter_wires.h"
#include "editor/features/features.h"
#include "editor/shell/tool_settings.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QRadioButton>

namespace psy {
namespace {

QWidget* makeClipSettings(Workspace& workspace) {
    const auto tool = [&workspace] { return dynamic_cast<ClipTool*>(&workspace.views().tool()); };
    auto* panel = new QWidget;
    auto* row = new QHBoxLayout(panel);
    row->setContentsMargins({});
    auto* sides = new QButtonGroup(panel);
    for (const QString& text : {Tr::tr("Keep back"), Tr::tr("Keep front"), Tr::tr("Keep both")}) {
        auto* side = new QRadioButton(text);
        side->setFocusPolicy(Qt::NoFocus);
        sides->addButton(side, row->count());
        row->addWidget(side);
    }
    auto* clip = new QPushButton(Tr::tr("Clip"));
    clip->setObjectName("clipNow");
    clip->setFocusPolicy(Qt::NoFocus);
    row->addWidget(clip);
    QObject::connect(sides, &QButtonGroup::idClicked, panel,
                     [tool](int side) { tool()->setKeeps(static_cast<ClipKeeps>(side)); });
    QObject::connect(clip, &QPushButton::clicked, panel, [tool] { tool()->clip(); });
    const auto refresh = [=] {
        if (tool()) {
            sides->button(static_cast<int>(tool()->keeps()))->setChecked(true);
            clip->setEnabled(tool()->plane().has_value());
        }
    };
    workspace.follow(&Views::sketchNeeded, panel, refresh);
    refresh();
    return panel;
}

void installCutterWires(Workspace& workspace) {
    const QAction* shown =
        workspace.actions().addToggle({"show.cutters", Tr::tr("Cutters"), Menu::Show}, true,
                                      [&workspace](bool isShown) { workspace.state<CutterWires>().setShown(isShown); });
    workspace.documents().forEach(&workspace, [shown](Document& document) {
        const auto follow = [shown, &wires = document.state<CutterWires>()] { wires.setShown(shown->isChecked()); };
        QObject::connect(&document, &Document::currentChanged, &document.state<CutterWires>(), follow);
        follow();
    });
    workspace.addSketcher([&workspace](Sketch& sketch) { workspace.state<CutterWires>().sketch(sketch); });
}

} // namespace

void installCutting(Workspace& workspace) {
    workspace.addTool({"tool.clip", Tr::tr("Clip"), Menu::Mesh, 6, "J", "clip", Toolbar::Tools}, toolOf<ClipTool>());
    addToolSettings(workspace, {"tool.clip"}, [&workspace] { return makeClipSettings(workspace); });
    installCutCommands(workspace);
    installCutSections(workspace);
    installCutterWires(workspace);
}

} // namespace psy
