#include "core/base/platform.h"
#include "core/base/tr.h"
#include "editor/features/features.h"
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

void addStepField(Workspace& workspace, QToolBar& bar, const char* key, const QString& label, float& step,
                  float smallest) {
    step = std::max(userSettings().value(key, step).toFloat(), smallest);
    auto* field = new NumberField;
    field->setObjectName(key);
    field->setFixedWidth(52);
    field->showValue(step);
    bar.addWidget(new QLabel("  " + label + ' '));
    bar.addWidget(field);
    const auto set = [=, &step](double value) {
        step = std::max(static_cast<float>(value), smallest);
        field->showValue(step);
        userSettings().setValue(key, step);
    };
    QObject::connect(field, &NumberField::typed, field, set);
    QObject::connect(field, &NumberField::dragged, field,
                     [=, &step](double change) { field->showValue(std::max<double>(step + change, smallest)); });
    QObject::connect(field, &NumberField::dragFinished, field, [=, &step](double change) { set(step + change); });
    QObject::connect(field, &NumberField::dragCancelled, field, [=, &step] { field->showValue(step); });
    QObject::connect(field, &NumberField::refused, &workspace, &Workspace::reportFailure);
}

void addToolOptions(Workspace& workspace) {
    using SnapTo = ToolOptions::SnapTo;
    ToolOptions& options = workspace.views().toolOptions();
    auto* bar = new QToolBar(Tr::tr("Tool options"), &workspace);
    bar->setObjectName("toolOptions");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    const auto addSwitch = [&](const Command& command, bool& option) {
        bar->addAction(workspace.actions().addToggle(command, option, [&workspace, &option](bool on) {
            option = on;
            workspace.views().resketch();
        }));
    };
    bar->addSeparator();
    addSwitch({"options.localAxes", Tr::tr("Local Axes"), Menu::Object, 1, "X", "local-axes"}, options.localAxes);
    addSwitch({"options.pivotAtOrigin", Tr::tr("Pivot at the Origin"), Menu::Object, 1, "Z", "pivot"},
              options.pivotAtOrigin);
    bar->addSeparator();
    addSwitch({"options.snap", Tr::tr("Snap"), Menu::Object, 2, "Shift+S", "snap"}, options.snap);
    for (const auto& [target, name, text] : {std::tuple(SnapTo::Grid, "grid", Tr::tr("Snap to the Grid")),
                                             std::tuple(SnapTo::Surface, "surface", Tr::tr("Snap to Surfaces")),
                                             std::tuple(SnapTo::Vertex, "vertex", Tr::tr("Snap to Vertices"))}) {
        bar->addAction(workspace.actions().addChoice(
            {QString("options.snap.") + name, text, Menu::Object, 2, {}, QString("snap-") + name}, "snapTo",
            target == options.snapTo, [&options, target = target] { options.snapTo = target; }));
    }
    addStepField(workspace, *bar, "snap/grid", Tr::tr("Grid"), options.gridStep, 0.01F);
    addStepField(workspace, *bar, "snap/angle", Tr::tr("Angle"), options.angleStepDegrees, 0.1F);
    workspace.addToolBar(bar);
}

} // namespace

void installTransformTools(Workspace& workspace) {
    const ToolContext context = workspace.views().toolContext();
    const auto add = [&](const QString& name, const QString& text, const char* key, std::unique_ptr<Tool> tool) {
        return workspace.addTool({"tool." + name, text, Menu::Object, 0, key, name, Toolbar::Tools}, std::move(tool));
    };
    add("select", Tr::tr("Select"), "Q", nullptr);
    add("move", Tr::tr("Move"), "W; G", std::make_unique<MoveTool>(context))->trigger();
    add("rotate", Tr::tr("Rotate"), "E", std::make_unique<RotateTool>(context));
    add("scale", Tr::tr("Scale"), "R", std::make_unique<ScaleTool>(context));
    add("resize", Tr::tr("Resize by Box"), "T", std::make_unique<BoxTool>(context));
    addToolOptions(workspace);
}

} // namespace psy
