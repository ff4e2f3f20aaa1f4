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
#include <QToolButton>

namespace psy {
namespace {

void addStepField(Workspace& workspace, QToolBar& bar, const char* key, const QString& label,
                  float ToolOptions::*option, float smallest) {
    const auto step = [&workspace, option]() -> float& { return workspace.views().toolOptions().*option; };
    step() = std::max(userSettings().value(key, step()).toFloat(), smallest);
    auto* field = new NumberField;
    field->setObjectName(key);
    field->setFixedWidth(46);
    field->setToolTip(label);
    bar.addWidget(field);
    const auto set = [=](double value) {
        step() = std::max(static_cast<float>(value), smallest);
        userSettings().setValue(key, step());
    };
    bindNumber(*field, step, set);
    QObject::connect(field, &NumberField::refused, &workspace, &Workspace::reportFailure);
}

/// The magnet, and a button that says what it snaps to and offers the others.
void addSnapControls(Workspace& workspace, QToolBar& bar) {
    using SnapTo = ToolOptions::SnapTo;
    const std::array labels{Tr::tr("To the grid"), Tr::tr("By steps"), Tr::tr("To surfaces"), Tr::tr("To vertices")};
    auto* button = new QToolButton;
    const auto show = [&workspace, button, labels] {
        const ToolOptions& options = workspace.views().toolOptions();
        button->setText(options.snap ? labels[static_cast<int>(options.snapTo)] : Tr::tr("Snap is off"));
        workspace.views().resketch();
    };
    QAction* magnet =
        workspace.actions().addToggle({"options.snap", Tr::tr("Snap"), Menu::Object, 2, "Shift+S", "snap"},
                                      ToolOptions().snap, [&workspace, show](bool on) {
                                          workspace.views().toolOptions().snap = on;
                                          show();
                                      });
    for (const auto& [target, name, text] :
         {std::tuple(SnapTo::Grid, "grid", Tr::tr("Snap to the Grid")),
          std::tuple(SnapTo::Steps, "steps", Tr::tr("Snap by Steps from Where It Is")),
          std::tuple(SnapTo::Surface, "surface", Tr::tr("Snap to Surfaces")),
          std::tuple(SnapTo::Vertex, "vertex", Tr::tr("Snap to Vertices"))}) {
        QAction* choice =
            workspace.actions().addChoice({QString("options.snap.") + name, text, Menu::Object, 2}, "snapTo",
                                          target == ToolOptions().snapTo, [&workspace, show, target = target] {
                                              workspace.views().toolOptions().snapTo = target;
                                              show();
                                          });
        QObject::connect(choice, &QAction::triggered, magnet, [magnet] { magnet->setChecked(true); });
        button->addAction(choice);
    }
    button->setObjectName("snapTarget");
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip(Tr::tr("What a move snaps to"));
    int widest = button->fontMetrics().horizontalAdvance(Tr::tr("Snap is off"));
    for (const QString& label : labels) {
        widest = std::max(widest, button->fontMetrics().horizontalAdvance(label));
    }
    button->setFixedWidth(widest + 22);
    bar.addAction(magnet);
    bar.addWidget(button);
    show();
}

void addToolOptions(Workspace& workspace) {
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
    addSnapControls(workspace, *bar);
    addStepField(workspace, *bar, "snap/grid", Tr::tr("The step of snapping, in units"), &ToolOptions::gridStep, 0.01F);
    addStepField(workspace, *bar, "snap/angle", Tr::tr("The step of turning, in degrees"),
                 &ToolOptions::angleStepDegrees, 0.1F);
    bar->addWidget(new QLabel("°"));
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
