#pragma once

#include "editor/shell/workspace.h"

class QAbstractButton;
class QComboBox;
class QSpinBox;

namespace psy {

/// A button or a check box for a command, with its own text or a shorter one.
QAbstractButton* commandButton(Workspace& workspace, const QString& id, const QString& text = {});
QAbstractButton* commandCheck(Workspace& workspace, const QString& id);
/// For one of a choice of commands.
QAbstractButton* commandRadio(Workspace& workspace, const QString& id, const QString& text);

QSpinBox* wholeNumberBox(const QString& name, int least, int most, int value);
/// The ground materials, each with its colour.
QComboBox* materialBox();
/// Widgets side by side, sharing the width.
QWidget* rowOf(std::initializer_list<QWidget*> widgets);
QWidget* headingLabel(const QString& text);
QWidget* scrolling(QWidget* content);

} // namespace psy
