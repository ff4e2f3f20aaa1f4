#include "editor/shell/toolbar_fitter.h"

#include <QAction>
#include <QEvent>
#include <QLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>
#include <functional>

namespace psy {
namespace {

using BarPair = std::array<QToolBar*, 2>;

void setBarSize(QToolBar& bar, int iconSide, bool isTight) {
    if (bar.iconSize().width() != iconSide) {
        bar.setStyleSheet(isTight ? "QToolButton { padding: 1px; } QToolBar::separator { margin: 2px; }" : "");
        bar.setIconSize({iconSide, iconSide});
        bar.layout()->invalidate();
    }
}

/// Gives the bars the largest of the sizes at which they fit, or else the smallest. Returns whether they fit.
template <std::size_t Count>
bool shrinkToFit(const BarPair& bars, const std::array<int, Count>& iconSides, std::array<int, Count>& needs, int room,
                 const std::function<int()>& measure) {
    const auto apply = [&](std::size_t size) {
        std::ranges::for_each(bars, [&](QToolBar* bar) { setBarSize(*bar, iconSides[size], size > 0); });
    };
    for (std::size_t size = 0; size < Count; ++size) {
        if (needs[size] == 0) {
            apply(size);
            needs[size] = measure();
        }
        if (needs[size] <= room) {
            apply(size);
            return true;
        }
    }
    apply(Count - 1);
    return false;
}

} // namespace

ToolbarFitter::ToolbarFitter(QMainWindow& window, const Bars& bars)
    : QObject(&window), m_window(window), m_bars(bars), m_tools(bars.tools->actions()),
      m_additions(bars.additions->actions()) {
    bars.surplus->toggleViewAction()->setVisible(false);
    window.installEventFilter(this);
}

bool ToolbarFitter::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fit();
    }
    return false;
}

void ToolbarFitter::fit() {
    fitRow();
    fitColumns();
}

void ToolbarFitter::fitRow() {
    const bool fits = shrinkToFit<2>({m_bars.commands, m_bars.options}, {20, 16}, m_widths, m_window.width(), [this] {
        return m_bars.commands->sizeHint().width() + m_bars.options->sizeHint().width();
    });
    if (fits == m_window.toolBarBreak(m_bars.options)) {
        fits ? m_window.removeToolBarBreak(m_bars.options) : m_window.insertToolBarBreak(m_bars.options);
    }
}

void ToolbarFitter::fitColumns() {
    constexpr int smallest = 16, frame = 8;
    const int rowHeight = std::max(m_bars.commands->sizeHint().height(), m_bars.options->sizeHint().height());
    const int room = m_window.height() - m_window.menuBar()->sizeHint().height() -
                     m_window.statusBar()->sizeHint().height() -
                     rowHeight * (m_window.toolBarBreak(m_bars.options) ? 2 : 1);
    const bool fits = shrinkToFit<3>({m_bars.tools, m_bars.additions}, {24, 20, smallest}, m_heights, room, [this] {
        return std::max(m_bars.tools->sizeHint().height(), m_bars.additions->sizeHint().height());
    });
    const int pitch = m_bars.tools->widgetForAction(m_tools.front())->sizeHint().height() + 1;
    dealTools(fits ? 0 : std::max((room - frame) / pitch, 1));
    if (!fits) {
        setBarSize(*m_bars.surplus, smallest, true);
    }
    m_bars.surplus->setVisible(!m_bars.surplus->actions().isEmpty());
}

void ToolbarFitter::dealTools(int perColumn) {
    if (std::exchange(m_perColumn, perColumn) == perColumn) {
        return;
    }
    m_bars.surplus->clear();
    for (auto [bar, actions] : {std::pair(m_bars.tools, m_tools), std::pair(m_bars.additions, m_additions)}) {
        if (perColumn > 0) {
            actions.removeIf([](const QAction* action) { return action->isSeparator(); });
            m_bars.surplus->addActions(actions.mid(perColumn));
            actions = actions.mid(0, perColumn);
        }
        bar->clear();
        bar->addActions(actions);
    }
}

} // namespace psy
