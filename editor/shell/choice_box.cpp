#include "editor/shell/choice_box.h"

#include "core/base/tr.h"
#include "editor/shell/property_form.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>

namespace psy {

ChoiceBox::ChoiceBox(std::function<QStringList()> choices, QWidget* parent)
    : QComboBox(parent), m_choices(std::move(choices)) {
    setEditable(true);
    setInsertPolicy(NoInsert);
    fitIntoPanel(*this);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setMaxVisibleItems(16);
    lineEdit()->setPlaceholderText(Tr::tr("None"));
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    // The end of a path tells most.
    view()->setTextElideMode(Qt::ElideLeft);
    completer()->popup()->setTextElideMode(Qt::ElideLeft);
    connect(this, &QComboBox::activated, this, &ChoiceBox::finish);
    connect(lineEdit(), &QLineEdit::returnPressed, this, &ChoiceBox::finish);
}

void ChoiceBox::setValue(const QString& value) {
    if (!lineEdit()->isModified() && currentText() != value) {
        const QSignalBlocker quiet(this);
        setCurrentIndex(findText(value));
        setEditText(value);
    }
    m_value = value;
}

void ChoiceBox::refill() {
    m_isFilled = false;
    if (view()->isVisible()) {
        showPopup();
    } else if (hasFocus() && lineEdit()->isModified()) {
        fill();
        lineEdit()->setModified(true);
        completer()->complete();
    }
}

void ChoiceBox::showPopup() {
    fill();
    QComboBox::showPopup();
}

bool ChoiceBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // Escape takes back what is typed. With nothing typed, it and undo are the window's.
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isUndo = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
        if (isUndo || key->key() == Qt::Key_Escape) {
            event->setAccepted(lineEdit()->isModified());
            return true;
        }
    } else if (event->type() == QEvent::Hide && completer()->popup()->isVisible()) {
        revert();
    }
    return QComboBox::event(event);
}

void ChoiceBox::focusInEvent(QFocusEvent* event) {
    m_isFilled = m_isFilled && event->reason() == Qt::PopupFocusReason;
    QComboBox::focusInEvent(event);
}

void ChoiceBox::focusOutEvent(QFocusEvent* event) {
    QComboBox::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        finish();
    }
}

void ChoiceBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && lineEdit()->isModified()) {
        revert();
        return;
    }
    fill();
    QComboBox::keyPressEvent(event);
}

void ChoiceBox::fill() {
    if (std::exchange(m_isFilled, true)) {
        return;
    }
    const QSignalBlocker quiet(this);
    QLineEdit* field = lineEdit();
    const QString text = field->text();
    const int end = field->cursorPosition();
    const int start = field->selectionStart() == end ? field->selectionEnd() : field->selectionStart();
    clear();
    addItems(QStringList{QString()} + m_choices());
    setCurrentIndex(findText(text));
    field->setText(text);
    field->setCursorPosition(end);
    if (start >= 0) {
        field->setSelection(start, end - start);
    }
}

void ChoiceBox::revert() {
    setEditText(m_value);
    completer()->popup()->hide();
}

void ChoiceBox::finish() {
    lineEdit()->setModified(false);
    if (const QString text = value(); std::exchange(m_value, text) != text) {
        Q_EMIT chosen(text);
    }
}

} // namespace psy
