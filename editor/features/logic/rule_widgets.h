#pragma once

#include "core/logic/rule_handle.h"

#include <QAbstractButton>

class QBoxLayout;
class QLabel;
class QMenu;
class QPushButton;
class QToolButton;

/// The parts that the cards of rules and actions are made of. A click on one leaves the focus where it is.
namespace psy {

class Workspace;

/// Any text on a flat button that never widens its panel.
class TextButton : public QAbstractButton {
public:
    explicit TextButton(const QString& name);

    /// Text that does not fit wraps, or else ends in dots.
    void showText(const QString& text, bool wraps = false);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int textLeft() const;
};

/// Why something cannot work. It is hidden while nothing is wrong.
QLabel* faultLabel();
void showFault(QLabel& label, const QString& fault);

QToolButton* iconButton(const QString& name, const QString& iconName, const QString& toolTip);
QPushButton* plusButton(const QString& name, const QString& text);
/// Opens a menu that deletes itself, once what is being typed has been applied.
void dropMenu(Workspace& workspace, QWidget& under, QMenu* menu);
/// Move Up, Move Down, Duplicate and Remove, for what `handle` gives then.
QToolButton* rearrangeButton(Workspace& workspace, const QString& name, const std::function<RuleHandle()>& handle);

/// Whether a field in `within` holds text that has not been applied.
bool isTypingIn(const QWidget& within);
/// Takes a widget out of its panel without passing the focus on, which would scroll the panel.
void discard(QWidget* widget);
/// Adds and discards widgets at the end, until there are `count`.
template <class Widget>
void keepWidgets(std::vector<Widget*>& widgets, std::size_t count, const std::function<Widget*()>& make) {
    for (; widgets.size() > count; widgets.pop_back()) {
        discard(widgets.back());
    }
    while (widgets.size() < count) {
        widgets.push_back(make());
    }
}
/// With no margins.
QBoxLayout* tightColumn(QWidget* of = nullptr);
QBoxLayout* tightRow(QWidget* of = nullptr);

/// Shows a long list a page at a time, so that only a few of its items need widgets. It is hidden for a short one.
class Pager : public QWidget {
public:
    static constexpr std::size_t pageSize = 20;

    Pager(Workspace& workspace, const QString& name);

    void setCount(std::size_t count);
    /// Takes effect at the next `setCount`.
    void turnTo(std::size_t item) { m_first = item - item % pageSize; }
    std::size_t first() const { return m_first; }
    std::size_t shownCount() const { return std::min(pageSize, m_count - m_first); }

private:
    QToolButton *m_back, *m_on;
    QLabel* m_range;
    std::size_t m_first = 0, m_count = 0;
};

} // namespace psy
