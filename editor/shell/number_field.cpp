#include "editor/shell/number_field.h"

#include "core/base/error.h"
#include "editor/tools/arithmetic.h"

#include <QMouseEvent>

namespace psy {

NumberField::NumberField(double dragStep, QWidget* parent) : QLineEdit(parent), m_dragStep(dragStep) {
    setFocusPolicy(Qt::TabFocus);
    setAlignment(Qt::AlignRight);
    setCursor(Qt::SizeHorCursor);
    setPlaceholderText(QStringLiteral("—"));
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-0000.0") + 10, QLineEdit::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const {
    return {36, sizeHint().height()};
}

void NumberField::showValue(std::optional<double> value) {
    m_shown = value ? formatNumber(*value, std::abs(*value) < 1 ? 4 : (std::abs(*value) < 1000 ? 3 : 2)) : QString();
    if (!isModified() && text() != m_shown) {
        setText(m_shown);
        setCursorPosition(0);
    }
}

void NumberField::commit() {
    const QString entered = text();
    const bool changed = isModified() && entered != m_shown && !entered.trimmed().isEmpty();
    if (isModified()) {
        setText(m_shown);
    }
    try {
        if (changed) {
            Q_EMIT typed(evaluateArithmetic(entered));
        }
    } catch (const Error& error) {
        Q_EMIT refused(error.message());
    }
}

void NumberField::cancelDrag() {
    if (const auto drag = std::exchange(m_drag, std::nullopt); drag && drag->started) {
        releaseKeyboard();
        Q_EMIT dragCancelled();
    }
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        // With nothing typed, undo is the level's and not the field's.
        if (!m_drag && !isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            return true;
        }
        if (m_drag || key->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::WindowDeactivate) {
        cancelDrag();
    }
    return QLineEdit::event(event);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (hasFocus() || event->button() != Qt::LeftButton) {
        QLineEdit::mousePressEvent(event);
    } else {
        m_drag = {event->position().x()};
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    constexpr double deadZonePixels = 3;
    if (!m_drag) {
        QLineEdit::mouseMoveEvent(event);
        return;
    }
    const double moved = event->position().x() - m_drag->lastX;
    if (!m_drag->started && std::abs(moved) < deadZonePixels) {
        return;
    }
    if (!std::exchange(m_drag->started, true)) {
        grabKeyboard();
    }
    m_drag->lastX += moved;
    m_drag->change += moved * m_dragStep * (event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1);
    Q_EMIT dragged(m_drag->change);
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (!drag) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (drag->started) {
        releaseKeyboard();
        Q_EMIT dragFinished(drag->change);
    } else {
        setFocus(Qt::TabFocusReason);
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (m_drag) {
        if (event->key() == Qt::Key_Escape || event->matches(QKeySequence::Undo)) {
            cancelDrag();
        }
    } else if (event->key() == Qt::Key_Escape) {
        setText(m_shown);
        clearFocus();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        clearFocus();
        commit();
        Q_EMIT returnPressed();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    setCursor(Qt::IBeamCursor);
    QLineEdit::focusInEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    setCursor(Qt::SizeHorCursor);
    QLineEdit::focusOutEvent(event);
    commit();
}

} // namespace psy
