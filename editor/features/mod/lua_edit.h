#pragma once

#include <QPlainTextEdit>

namespace psy {

/// A text box for the game's Lua, with line numbers, colours and indenting.
class LuaEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    LuaEdit();

    /// Exactly as typed, with "\n" for its line ends.
    QString text() const;
    /// As one undo step, staying on the same line.
    void replaceText(const QString& text);
    /// Lines count from 1.
    int line() const { return textCursor().blockNumber() + 1; }
    void goToLine(int line);
    /// 0 for none.
    void markMistake(int line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void breakLine();
    void shiftLines(bool toTheRight);
    void fitMargin();
    void paintMargin();
    void shadeLines();

    QWidget* m_margin;
    int m_mistake = 0;
};

} // namespace psy
