#pragma once

#include <QIcon>

class QLabel;

namespace psy {

/// The dark style, for the whole application.
void applyTheme();

/// resources/icons/NAME.svg: a 24 × 24 drawing in light strokes.
QIcon icon(const QString& name);

/// A label that shows any text as it is, wraps, and never widens its panel.
QLabel* plainLabel(const QString& text = {});
/// Any text, made safe for a tooltip, which would take it for HTML.
QString plainToolTip(const QString& text);

} // namespace psy
