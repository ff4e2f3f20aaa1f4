#include "core/base/platform.h"
#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/shell/bound_number.h"
#include "editor/shell/number_field.h"
#include "editor/shell/workspace.h"
#include "editor/tools/box_tool.h"
#include "editor/tools/move_tool.h"
#include "editor/tools/rotate_tool.h"
#include "editor/tools/scale_tool.h"

#include <QLabel>
#include <QToolBar>

namespace psy {
namespace {

void addStepField(Workspace& workspace, QToolBar& bar, const char* key, const QString& label,
                  float ToolOptions::*option, float smallest) {
    const auto step = [&workspace, option]() -> float& { return workspace.views().toolOptions().*option; };
    step() = std::max(userSettings().value(key, step()).toFloat(), smallest);
    auto* field = new NumberField;
    field->setObjectName(key);
    field->setFixedWidth(52);
    bar.addWidget(new QLabel("  " + label + ' '));
    bar.addWidget(field);
    const auto set = [=](double value) {
        step() = std::max(static_cast<float>(value), smallest);
        userSettings().setValue(key, step());
    };
    bindNumber(*field, step, set);
    QObject::connect(field, &NumberField::refused, &workspace, &Workspace::reportFailure);
}

void addToolOptions(Workspace& workspace) {
    using SnapTo = ToolOptions::SnapTo;
    const ToolOptions defaults;
    auto* bar = new QToolBar(Tr::tr("Tool options"), &workspace);
    bar->setObjectName("toolOptions");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    const auto addSwitch = [&](const Command& command, bool ToolOptions::*option) {
        bar->addAction(workspace.actions().addToggle(command, defaults.*option, [&workspace, option](bool on) {
            workspace.views().toolOptions().*option = on;
            workspace.views().resketch();
        }));
    };
    bar->addSeparator();
    addSwitch({"options.localAxes", Tr::tr("Local Axes"), Menu::Object, 1, "X", "local-axes"}, &ToolOptions::localAxes);
    addSwitch({"options.pivotAtOrigin", Tr::tr("Pivot at the Origin"), Menu::Object, 1, "Z", "pivot"},
              &ToolOptions::pivotAtOrigin);
    bar->addSeparator();
    addSwitch({"options.snap", Tr::tr("Snap"), Menu::Object, 2, "Shift+S", "snap"}, &ToolOptions::snap);
    for (const auto& [target, name, text] : {std::tuple(SnapTo::Grid, "grid", Tr::tr("Snap to the Grid")),
                                             std::tuple(SnapTo::Surface, "surface", Tr::tr("Snap to Surfaces")),
                                             std::tuple(SnapTo::Vertex, "vertex", Tr::tr("Snap to Vertices"))}) {
        bar->addAction(workspace.actions().addChoice(
            {QString("options.snap.") + name, text, Menu::Object, 2, {}, QString("snap-") + name}, "snapTo",
            target == defaults.snapTo,
            [&workspace, target = target] { workspace.views().toolOptions().snapTo = target; }));
    }
    addStepField(workspace, *bar, "snap/grid", Tr::tr("Grid"), &ToolOptions::gridStep, 0.01F);
    addStepField(workspace, *bar, "snap/angle", Tr::tr("Angle"), &ToolOptions::angleStepDegrees, 0.1F);
    workspace.addToolBar(bar);
}

} // namespace

void installTransformTools(Workspace& workspace) {

    const auto add = [&](const QString& name, const QString& text, const char* key, const ToolFactory& make) {
        return workspace.addTool({"tool." + name, text, Menu::Object, 0, key, name, Toolbar::Tools}, make);
    };
    add("select", Tr::tr("Select"), "Q", nullptr);
    add("move", Tr::tr("Move"), "W; G", toolOf<MoveTool>())->trigger();
    add("rotate", Tr::tr("Rotate"), "E", toolOf<RotateTool>());
    add("scale", Tr::tr("Scale"), "R", toolOf<ScaleTool>());
    add("resize", Tr::tr("Resize by Box"), "T", toolOf<BoxTool>());
    addToolOptions(workspace);
}

} // namespace psy
