#pragma once

#include <QComboBox>
#include <functional>

namespace psy {

/// A field for any text, with a list of the known values. Typing narrows the list to those that contain the text.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    /// `choices` is asked each time that the user comes to the field and opens the list or types.
    explicit ChoiceBox(std::function<QStringList()> choices, QWidget* parent = nullptr);

    /// Emits nothing, and leaves alone what the user is typing.
    void setValue(const QString& value);
    /// Without the spaces around it.
    QString value() const { return currentText().trimmed(); }

    /// Call when `choices` would give others, as after a search in the background.
    void refill();

    void showPopup() override;

Q_SIGNALS:
    /// The user chose from the list, or finished typing, and the value is another. It is empty if it was cleared.
    void chosen(const QString& value);

protected:
    bool event(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();
    void revert();
    void finish();

    std::function<QStringList()> m_choices;
    QString m_value;
    bool m_isFilled = false;
};

} // namespace psy
