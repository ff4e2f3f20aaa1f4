#pragma once

#include <QToolButton>

namespace psy {

/// A small button that floats over a view, and leaves the keyboard to it.
inline QToolButton* viewButton(QWidget* parent, QAction* action = nullptr) {
    auto* button = new QToolButton(parent);
    button->setProperty("overView", true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setAttribute(Qt::WA_NoMousePropagation);
    button->setIconSize({18, 18});
    if (action) {
        button->setDefaultAction(action);
    }
    return button;
}

} // namespace psy
