#include "editor/features/collision/controls.h"

#include "core/base/tr.h"
#include "editor/features/collision/palette.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QSpinBox>

namespace psy {
namespace {

QAbstractButton* boundToCommand(QAbstractButton* button, QAction* action) {
    button->setObjectName(action->objectName() + ".button");
    button->setCheckable(action->isCheckable());
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] {
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
        button->setToolTip(action->toolTip());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QAbstractButton::clicked, action, [action, follow] {
        action->trigger();
        follow();
    });
    follow();
    return button;
}

} // namespace

QAbstractButton* commandButton(Workspace& workspace, const QString& id, const QString& text) {
    QAction* action = workspace.actions().find(id);
    auto* button = new QPushButton(action->icon(), text.isEmpty() ? action->iconText() : text);
    button->setMinimumWidth(40);
    return boundToCommand(button, action);
}

QAbstractButton* commandCheck(Workspace& workspace, const QString& id) {
    QAction* action = workspace.actions().find(id);
    return boundToCommand(new QCheckBox(action->iconText()), action);
}

QAbstractButton* commandRadio(Workspace& workspace, const QString& id, const QString& text) {
    return boundToCommand(new QRadioButton(text), workspace.actions().find(id));
}

QSpinBox* wholeNumberBox(const QString& name, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    box->setFocusPolicy(Qt::StrongFocus);
    return box;
}

QComboBox* materialBox() {
    auto* box = new QComboBox;
    box->setObjectName("groundMaterial");
    box->setMaxVisibleItems(palette::materials.size());
    for (const Rgba colour : palette::materials) {
        QPixmap swatch(12, 12);
        swatch.fill(toColour(colour));
        box->addItem(swatch, Tr::tr("Material %1").arg(box->count()));
    }
    return box;
}

QWidget* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, widget->sizePolicy().horizontalPolicy() == QSizePolicy::Fixed ? 0 : 1);
    }
    return row;
}

QWidget* headingLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setObjectName("sectionTitle");
    return label;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

} // namespace psy
