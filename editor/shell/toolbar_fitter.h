#pragma once

#include <QList>
#include <QObject>
#include <array>

class QAction;
class QMainWindow;
class QToolBar;

namespace psy {

/// Keeps every button in sight in a small window. The icons shrink first. Then the options take a second row, and the
/// tools a third column.
class ToolbarFitter : public QObject {
    Q_OBJECT

public:
    struct Bars {
        QToolBar *commands, *options, *tools, *additions, *surplus;
    };

    ToolbarFitter(QMainWindow& window, const Bars& bars);

    /// Also call it after restoring a layout, which may be that of another size.
    void fit();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitRow();
    void fitColumns();
    /// 0 for no limit.
    void dealTools(int perColumn);

    QMainWindow& m_window;
    Bars m_bars;
    QList<QAction*> m_tools, m_additions;
    /// What each size needs, once it has been tried.
    std::array<int, 2> m_widths{};
    std::array<int, 3> m_heights{};
    int m_perColumn = 0;
};

} // namespace psy
