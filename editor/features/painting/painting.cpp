#include "core/author/painting/vertex_paint.h"
#include "core/base/tr.h"
#include "editor/features/features.h"
#include "editor/features/painting/paint_tool.h"
#include "editor/features/painting/scatter_tool.h"
#include "editor/shell/bound_number.h"
#include "editor/shell/brush_panel.h"
#include "editor/shell/colour_button.h"
#include "editor/shell/number_field.h"
#include "editor/shell/tool_settings.h"
#include "editor/shell/workspace.h"

#include <QComboBox>
#include <QFormLayout>
#include <QToolButton>

namespace psy {
namespace {

/// The value outlives the panel, and is shown `shownPerUnit` times as large.
NumberField* addBrushNumber(BrushPanel& panel, const QString& label, const QString& tip, float& value, float low,
                            float high, float shownPerUnit = 1) {
    auto* field = new NumberField;
    field->setObjectName(label);
    field->setToolTip(tip);
    bindNumber(
        *field, [=, &value] { return std::round(value * shownPerUnit); },
        [=, &value](double shown) { value = static_cast<float>(std::clamp<double>(shown / shownPerUnit, low, high)); });
    panel.form().addRow(label, field);
    return field;
}

QWidget* paintPanel(Workspace& workspace, const std::shared_ptr<BrushSettings>& settings, PaintChoice& choice) {
    auto* panel = new BrushPanel(settings);
    auto* channel = new QComboBox;
    channel->setObjectName("paintChannel");
    channel->setFocusPolicy(Qt::NoFocus);
    channel->addItems({Tr::tr("Paint Colour"), Tr::tr("Paint Opacity")});
    panel->form().insertRow(0, channel);
    auto* colour = new ColourButton(
        workspace, Tr::tr("Colour"), [&choice] { return choice.colour; },
        [&choice](const Vec3& chosen) { choice.colour = chosen; });
    colour->setObjectName("paintColour");
    colour->setFocusPolicy(Qt::NoFocus);
    colour->refresh();
    panel->form().addRow(Tr::tr("Colour"), colour);
    NumberField* opacity = addBrushNumber(*panel, Tr::tr("Opacity"), Tr::tr("0 cannot be seen, and 100 is solid."),
                                          choice.opacity, 0, 1, 100);
    auto* divide = new QToolButton;
    divide->setDefaultAction(workspace.actions().find("paint.divide"));
    divide->setFocusPolicy(Qt::NoFocus);
    divide->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    panel->form().addRow(divide);
    const auto choose = [=, &choice](int index) {
        choice.paintsOpacity = index == 1;
        panel->form().setRowVisible(colour, !choice.paintsOpacity);
        panel->form().setRowVisible(opacity, choice.paintsOpacity);
    };
    choose(0);
    QObject::connect(channel, &QComboBox::currentIndexChanged, panel, choose);
    return panel;
}

void installPaintBrush(Workspace& workspace) {
    const auto settings = std::make_shared<BrushSettings>(150.0F, 0.5F, 0.7F);
    const auto choice = std::make_shared<PaintChoice>();
    workspace.addTool({"tool.paint", Tr::tr("Paint Vertices"), Menu::Texture, 8, "Shift+G", "paint", Toolbar::Tools},
                      toolOf<PaintTool>(settings, choice));
    const auto divide = [=, &workspace] {
        workspace.document().edit(Tr::tr("Add Vertices"), [spacing = settings->radius() / 2](Edit& edit) {
            for (const NodeId id : paintableMeshes(edit.level, edit.selection)) {
                edit.progress.report(0);
                divideForPaint(edit.level, id, spacing);
            }
        });
    };
    workspace.actions()
        .add({.id = "paint.divide",
              .text = Tr::tr("Add Vertices to Paint On"),
              .menu = Menu::Texture,
              .group = 8,
              .enabled = somethingIsSelected(workspace)},
             divide)
        ->setIconText(Tr::tr("Add Vertices"));
    addToolSettings(workspace, {"tool.paint"}, [=, &workspace] { return paintPanel(workspace, settings, *choice); });
}

void installScatterBrush(Workspace& workspace) {
    const auto settings = std::make_shared<BrushSettings>(500.0F, 0.5F, 0.3F);
    const auto options = std::make_shared<ScatterOptions>();
    workspace.addTool({"tool.scatter", Tr::tr("Scatter"), Menu::Terrain, 3, "Ctrl+Shift+G", "scatter", Toolbar::Tools},
                      toolOf<ScatterTool>(settings, options));
    addToolSettings(workspace, {"tool.scatter"}, [=] {
        auto* panel = new BrushPanel(settings);
        addBrushNumber(*panel, Tr::tr("Gap"), Tr::tr("The least room between two copies. Below 0 they overlap."),
                       options->gap, -1e4F, 1e4F);
        addBrushNumber(*panel, Tr::tr("Vary size"), Tr::tr("A copy is up to this many percent larger or smaller."),
                       options->sizeVariation, 0, 0.9F, 100);
        addBrushNumber(*panel, Tr::tr("Follow slope"),
                       Tr::tr("At 0 the copies stand upright, and at 100 they lean with the ground."), options->lean, 0,
                       1, 100);
        addBrushNumber(*panel, Tr::tr("Steepest"), Tr::tr("Ground that is steeper than this many degrees stays bare."),
                       options->steepestDegrees, 0, 180);
        return panel;
    });
}

} // namespace

void installPainting(Workspace& workspace) {
    installPaintBrush(workspace);
    installScatterBrush(workspace);
}

} // namespace psy
