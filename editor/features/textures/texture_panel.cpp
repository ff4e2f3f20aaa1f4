#include "core/author/texturing/texture_alignment.h"
#include "core/base/tr.h"
#include "editor/features/textures/texture_features.h"
#include "editor/features/textures/texture_targets.h"
#include "editor/shell/number_field.h"
#include "editor/shell/workspace.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace psy {
namespace {

/// A field that changes the selected textures by an amount, which is typed, or dragged with a preview.
struct AmountField {
    QString label;
    QString tip;
    double dragStep;
    /// What it shows while it is left alone.
    std::function<double()> resting;
    std::function<TargetChange(float)> changeBy;
    std::function<void(float)> remember;
};

NumberField* newAmountField(Workspace& workspace, const QString& name, const AmountField& amount) {
    auto* field = new NumberField(amount.dragStep);
    field->setObjectName(name);
    field->setToolTip(amount.tip);
    const auto rest = [&workspace, field, amount] {
        field->showValue(amount.resting());
        field->setEnabled(hasTextureTargets(workspace.document()));
    };
    const auto apply = [&workspace, amount, rest](double value) {
        changeSelectedTextures(workspace.document(), amount.label, amount.changeBy(static_cast<float>(value)));
        if (amount.remember && value != 0) {
            amount.remember(static_cast<float>(value));
        }
        rest();
    };
    QObject::connect(field, &NumberField::typed, field, apply);
    QObject::connect(field, &NumberField::dragFinished, field,
                     [amount, apply](double change) { apply(amount.resting() + change); });
    QObject::connect(field, &NumberField::dragged, field, [&workspace, field, amount](double change) {
        Document& document = workspace.document();
        field->showValue(amount.resting() + change);
        document.preview(changingTargets(document, selectedTargets(document),
                                         amount.changeBy(static_cast<float>(amount.resting() + change))));
    });
    QObject::connect(field, &NumberField::dragCancelled, field, [&workspace, rest] {
        workspace.document().cancelPreview();
        rest();
    });
    QObject::connect(field, &NumberField::refused, &workspace,
                     [&workspace](const QString& reason) { workspace.notify({reason}); });
    // Queued, so that the scope has already forgotten the last selection's repeats.
    workspace.follow(&Document::selectionChanged, field,
                     [field, rest] { QMetaObject::invokeMethod(field, rest, Qt::QueuedConnection); });
    rest();
    return field;
}

Vec2 withPart(Vec2 pair, int axis, float value) {
    pair[axis] = value;
    return pair;
}

} // namespace

QWidget* newTextureButtons(Workspace& workspace) {
    const std::array<QStringList, 2> rows{
        {{"fit", "fit-width", "fit-height", "left-turn", "right-turn", "flip-across", "flip-down", "pick"},
         {"left", "right", "top", "bottom", "centre", "edge", "carry", "reset"}}};
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            auto* button = new QToolButton;
            button->setDefaultAction(workspace.actions().find("texture." + rows[row][column]));
            button->setObjectName("button." + button->defaultAction()->objectName());
            button->setAutoRaise(true);
            button->setFocusPolicy(Qt::NoFocus);
            button->setIconSize({22, 22});
            grid->addWidget(button, row, column);
        }
    }
    return buttons;
}

QWidget* newTextureToolPanel(Workspace& workspace) {
    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(newTextureButtons(workspace), 0, 0, 1, 3);
    const QStringList captions{Tr::tr("Shift by"), Tr::tr("Scale by"), Tr::tr("Rotate by"), Tr::tr("Fit repeats")};
    for (int row = 0; row < captions.size(); ++row) {
        grid->addWidget(new QLabel(captions[row]), row + 1, 0);
    }
    const auto add = [&](int row, int axis, const QString& name, const AmountField& amount) {
        NumberField* field = newAmountField(workspace, name + QString::number(axis), amount);
        field->setFixedWidth(72);
        grid->addWidget(field, row, axis + 1);
    };
    auto* lock = new QToolButton;
    lock->setDefaultAction(workspace.actions().find("texture.lock"));
    lock->setFocusPolicy(Qt::NoFocus);
    grid->addWidget(lock, 3, 2, Qt::AlignRight);
    const auto repeats = [&workspace]() -> Vec2& { return workspace.state<TextureScope>().fitRepeats; };
    for (const int axis : {0, 1}) {
        const auto shifting = [axis](float by) {
            return [=](Level& level, const LookTarget& target) {
                shiftTextures(level, target, withPart(Vec2::Zero(), axis, by));
            };
        };
        add(1, axis, "textureShift",
            {Tr::tr("Shift Texture"), Tr::tr("Across and down, in repeats of the image"), 0.005, [] { return 0; },
             shifting});
    }
    for (const int axis : {0, 1}) {
        const auto scaling = [axis](float by) {
            return [=](Level& level, const LookTarget& target) {
                scaleTextures(level, target, withPart(Vec2::Ones(), axis, by));
            };
        };
        add(2, axis, "textureScale",
            {Tr::tr("Scale Texture"), Tr::tr("The image's width and height"), 0.005, [] { return 1; }, scaling});
    }
    const auto turning = [](float by) {
        return [=](Level& level, const LookTarget& target) { turnTextures(level, target, by); };
    };
    add(3, 0, "textureTurn",
        {Tr::tr("Rotate Texture"), Tr::tr("Degrees anticlockwise"), 0.5, [] { return 0; }, turning});
    for (const int axis : {0, 1}) {
        const auto fitting = [axis, repeats](float count) {
            return [counts = withPart(repeats(), axis, count)](Level& level, const LookTarget& target) {
                fitTextures(level, target, Fit::Both, counts);
            };
        };
        add(4, axis, "textureRepeats",
            {Tr::tr("Fit Texture"), Tr::tr("How often a fitted image repeats, across and down"), 0.02,
             [axis, repeats] { return repeats()[axis]; }, fitting,
             [axis, repeats](float count) { repeats()[axis] = count; }});
    }
    return panel;
}

} // namespace psy
