#pragma once

#include "editor/document/selection.h"

#include <deque>

namespace psy {

/// The snapshots that undo and redo move between. The oldest go when they hold more memory than the budget.
class History {
public:
    static constexpr std::size_t usualBudgetBytes = std::size_t{1} << 30;

    struct Step {
        QString label;
        Level level;
        /// What was selected before and after the edit that led here.
        Selection selectionBefore, selection;
        /// The memory that being able to undo this step costs.
        std::size_t bytes = 0;
        /// Tells the steps of a history apart.
        quint64 serial = 0;
    };

    History(const QString& label, Level level, std::size_t budgetBytes = usualBudgetBytes);

    /// Drops the steps that were undone. The new step can be undone whatever it costs.
    void push(Step step);
    void moveTo(std::size_t position) { m_position = position; }

    const std::deque<Step>& steps() const { return m_steps; }
    std::size_t position() const { return m_position; }
    const Step& current() const { return m_steps[m_position]; }
    bool canUndo() const { return m_position > 0; }
    bool canRedo() const { return m_position + 1 < m_steps.size(); }
    /// Above every node id that any step has used, also one that has been dropped.
    NodeId idLimit() const { return m_idLimit; }

private:
    std::deque<Step> m_steps;
    std::size_t m_position = 0;
    std::size_t m_budgetBytes, m_bytes = 0;
    quint64 m_lastSerial = 1;
    NodeId m_idLimit;
};

/// About how much memory `before` holds that `after` does not share.
std::size_t bytesOnlyIn(const Level& before, const Level& after);

} // namespace psy
